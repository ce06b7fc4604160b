import { type Block, type Lattice, Owner } from '../../kit';

/**
 * Later rooms can cut an earlier one into slivers or separate parts. This keeps its largest part that is at least
 * `side` nodes wide everywhere, and turns the rest back into rock.
 */
export function trimRoom(lattice: Lattice, block: Block, room: number, side: number): void {
  const { owners, columns, offsets } = lattice;
  const nodesOf = (first: number, across: number, down: number): number[] => {
    const nodes = [];
    for (let y = 0; y < down; y++) for (let x = 0; x < across; x++) nodes.push(first + y * columns + x);
    return nodes;
  };
  const isOwn = (node: number): boolean => owners[node] === room;
  const own = nodesOf(lattice.firstNode(block), block.across, block.down).filter(isOwn);
  if (own.length === block.across * block.down) return;

  const square = nodesOf(0, side, side);
  const corners = new Set(own.filter((node) => square.every((offset) => isOwn(node + offset))));
  let largest: number[] = [];
  for (const first of corners) {
    const piece = [first];
    corners.delete(first);
    for (const corner of piece)
      for (const step of offsets) if (corners.delete(corner + step)) piece.push(corner + step);
    if (piece.length > largest.length) largest = piece;
  }
  for (const node of own) owners[node] = Owner.Nobody;
  for (const corner of largest) for (const offset of square) owners[corner + offset] = room;
}
