/** Runs in the roguelite's page before it loads: seeded dice, and gamepads that a test can hold. */
export function plugIn(count) {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  window.pads = Array.from({ length: count }, () => ({ axes: [0, 0, 0, 0], buttons: [{}, {}] }));
  navigator.getGamepads = () => pads;
}

/**
 * Runs in the page. Plays by the gamepads' sticks alone, for so many frames or until the next floor or the end: it fights
 * what is awake, and otherwise makes for the key, the chest, the shop and the stairs. Returns what it met.
 */
export function playFloor(frames) {
  const { dungeon } = scene;
  const { stage } = dungeon;
  const { level } = stage;
  const seen = { fights: 0, shotsOverPits: 0, wares: 0, hadBoss: false, hits: 0, frames: 0 };
  level.on('seal', () => seen.fights++).on('remove', ({ kind }) => (seen.wares += kind === 'ware'));
  const centre = (object) => object.body.center;
  const wayTo = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });
  const lengthOf = ({ x, y }) => Math.hypot(x, y);
  const unit = (way) => [way.x / (lengthOf(way) || 1), way.y / (lengthOf(way) || 1)];
  const isOpen = (x, y) =>
    level.isWalkable(x, y) && !level.entitiesAt(x, y).some(({ solid, kind }) => solid && kind !== 'breakable');
  const isClear = (from, to) => !dungeon.raycast(from, to, { flies: true });

  function stepToward(fighter, goal) {
    const start = stage.cellOf(fighter);
    const cameFrom = new Map([[`${goal.x},${goal.y}`, goal]]);
    const queue = [goal];
    for (const cell of queue) {
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const next = { x: cell.x + dx, y: cell.y + dy };
        if (next.x === start.x && next.y === start.y) return wayTo(centre(fighter), stage.toWorld(cell));
        if (cameFrom.has(`${next.x},${next.y}`) || !isOpen(next.x, next.y)) continue;
        cameFrom.set(`${next.x},${next.y}`, cell);
        queue.push(next);
      }
    }
    return { x: 0, y: 0 };
  }

  function errand() {
    const find = (kind) => level.entities.find((entity) => entity.kind === kind);
    const ware = level.entities.find(({ kind, variant }) => kind === 'ware' && variant === 'heart');
    return (
      find('key') ??
      find('chest') ??
      (scene.loot.coins >= 8 && ware ? ware : undefined) ??
      level.stairs ??
      find('monster')
    );
  }

  /** Away from what is near, and across the line of each shot that is coming. */
  function dodge(here, foes) {
    const push = { x: 0, y: 0 };
    const add = (way, weight) => unit(way).forEach((part, axis) => (push['xy'[axis]] += part * weight));
    for (const foe of foes) add(wayTo(centre(foe), here), Math.max(0, 48 - lengthOf(wayTo(centre(foe), here))) / 12);
    for (const shot of scene.shots.getChildren().filter((each) => !each.getData('power'))) {
      const [way, [x, y]] = [wayTo(shot, here), unit(shot.body.velocity)];
      const [ahead, aside] = [way.x * x + way.y * y, way.y * x - way.x * y];
      if (ahead > 0 && ahead < 50 && Math.abs(aside) < 12) add({ x: -y, y: x }, aside < 0 ? -3 : 3);
    }
    return push;
  }

  function steer(fighter) {
    const here = centre(fighter);
    const foes = [...scene.monsters.getChildren(), ...scene.fliers.getChildren()].filter(({ isAwake }) => isAwake);
    const prey = scene.physics.closest(fighter, foes);
    const coin = scene.children.list.find(
      (each) =>
        each.texture?.key === 'coin' &&
        !dungeon.raycast(here, each, { flies: false }) &&
        lengthOf(wayTo(here, each)) < 90,
    );
    if (!prey) return [...unit(coin ? wayTo(here, coin) : stepToward(fighter, errand())), 0, 0];
    const push = dodge(here, foes);
    // Now and then it moves anyway, since a shot is wider than a ray.
    const closesIn = seen.frames % 240 > 220 || (lengthOf(push) < 0.3 && !isClear(here, centre(prey)));
    const move = closesIn ? stepToward(fighter, stage.cellOf(prey)) : push;
    return [...(lengthOf(move) < 0.3 ? [0, 0] : unit(move)), ...unit(wayTo(here, centre(prey)))];
  }

  const hearts = () => scene.fighters.reduce((sum, fighter) => sum + fighter.hearts, 0);
  for (; seen.frames < frames && dungeon.stage === stage && scene.scene.isActive(); seen.frames++) {
    scene.fighters.forEach((fighter, seat) => fighter.active && (pads[seat].axes = steer(fighter)));
    const before = hearts();
    step();
    seen.hits += hearts() < before;
    seen.hadBoss ||= scene.boss?.isAwake ?? false;
    seen.shotsOverPits += scene.shots.getChildren().some((shot) => {
      const { x, y } = stage.toCell(shot);
      return ['chasm', 'lava'].includes(level.terrainAt(x, y));
    });
  }
  for (const pad of pads) pad.axes = [0, 0, 0, 0];
  return { ...seen, depth: scene.depth };
}
