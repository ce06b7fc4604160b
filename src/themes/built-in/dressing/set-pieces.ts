import { isSwitch } from '../../../core/model/door';
import { isBreakable, isTrap } from '../../../core/model/entity';
import type { EntityArt, SpriteArt } from '../../entity-art';
import { Atlas, type Draw } from '../atlas';
import { figure, pattern, Picture, TILE } from '../picture';
import { CAGE_BARS, CRACKS, FLAMES, HOLES, PLATES, PRISONER, SPIKES, URN, VENT } from '../sprites/set-pieces';
import type { Dressing } from './dressing';

const WIDEST_CRACK = 3;

function entityArt(): Record<string, EntityArt> {
  const atlas = new Atlas('dungeon-set-pieces', 24, 1);
  const { sheet } = atlas;
  const add = (...frames: Draw[]): SpriteArt => ({ sheet, frame: frames.map((draw) => atlas.add(draw)) });
  const flat = (drawing: string): Picture => new Picture().stamp(drawing);
  const spikes = [add(() => flat(HOLES)), add(() => flat(HOLES).stamp(SPIKES, { y: 0 }))];
  const fire = [add(() => flat(VENT)), add(...FLAMES.map((flame) => () => flat(VENT).stamp(flame, { y: 0 })))];
  const plates = PLATES.map((drawing) => add(() => flat(drawing)));
  const urns = ['otn', 'CcG', 'tin'].map((inks) => add(() => figure(URN, inks)));
  const cracks = Array.from({ length: WIDEST_CRACK }, (_, at) => {
    const span = at + 1;
    const draw = (across: number, down: number) => () => new Picture(across * TILE, down * TILE).fill(pattern(CRACKS));
    return {
      x: { sheet, frame: atlas.add(draw(span, 1), span), columns: span },
      y: { sheet, frame: atlas.add(draw(1, span), 1, span), rows: span },
    };
  });
  return {
    trap: (trap) => (isTrap(trap) ? (trap.variant === 'fire' ? fire : spikes)[trap.data.sprung ? 1 : 0] : undefined),
    breakable: (urn) => (isBreakable(urn) ? urns[Math.abs(urn.x + 2 * urn.y) % urns.length] : undefined),
    'door.cracked': (door) =>
      isBreakable(door) ? cracks[Math.min(door.data.span ?? 1, WIDEST_CRACK) - 1][door.data.axis ?? 'x'] : undefined,
    'switch.plate': (plate) => (isSwitch(plate) ? plates[plate.data.pulled ? 1 : 0] : undefined),
    'npc.prisoner': add(() => figure(PRISONER)),
    'prop.cageBars': add(() => new Picture().fill(pattern(CAGE_BARS))),
  };
}

let entities: Record<string, EntityArt> | undefined;

/** Traps, breakables and the other things of set pieces. Every theme has the same. */
export const setPieceArt: Dressing = () => ({ entities: (entities ??= entityArt()) });
