import type { Cell, Flow } from 'phaser-dungeon/core';

/** The length of a link in the editor, in pixels. */
export const LINK_LENGTH = 140;
/** Fewer rounds are run on a larger flow, so that any takes about as long. */
const PAIRS_IN_ALL = 2_000_000;
const MOST_ROUNDS = 300;

/** Places the rooms so that the distance between any two is like the number of links between them (stress majorisation). */
export function arrange({ rooms, links }: Flow): Record<string, Cell> {
  const nodes = Object.keys(rooms);
  const neighbours = nodes.map((): number[] => []);
  for (const link of links) {
    const [from, to] = [nodes.indexOf(link[0]), nodes.indexOf(link[1])];
    if (from < 0 || to < 0) continue;
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const hops = nodes.map((_, node) => hopsFrom(node, neighbours));
  const start = Math.max(
    0,
    nodes.findIndex((node) => rooms[node].role === 'start'),
  );
  const spots = nodes.map((_, node) => ({ x: hops[start][node], y: Math.sin(node) + node / nodes.length }));
  for (let rounds = Math.min(MOST_ROUNDS, PAIRS_IN_ALL / nodes.length ** 2); rounds > 0; rounds--) {
    spots.forEach((spot, node) => {
      let [x, y, total] = [0, 0, 0];
      spots.forEach((other, at) => {
        if (at === node) return;
        const wanted = hops[node][at];
        const stretch = wanted / (Math.hypot(spot.x - other.x, spot.y - other.y) || 1);
        x += (other.x + (spot.x - other.x) * stretch) / wanted ** 2;
        y += (other.y + (spot.y - other.y) * stretch) / wanted ** 2;
        total += 1 / wanted ** 2;
      });
      if (total > 0) spots[node] = { x: x / total, y: y / total };
    });
  }
  const inPixels = ({ x, y }: Cell): Cell => ({ x: Math.round(x * LINK_LENGTH), y: Math.round(y * LINK_LENGTH) });
  return Object.fromEntries(nodes.map((node, at) => [node, inPixels(spots[at])]));
}

/** A room that cannot be reached counts as one link beyond the farthest that can. */
function hopsFrom(first: number, neighbours: readonly number[][]): number[] {
  const hops = new Map([[first, 0]]);
  for (const [node, count] of hops) for (const next of neighbours[node]) if (!hops.has(next)) hops.set(next, count + 1);
  const beyond = Math.max(...hops.values()) + 1;
  return neighbours.map((_, node) => hops.get(node) ?? beyond);
}
