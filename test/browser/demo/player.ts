/** Plays the demo as a person does, with keys, clicks and taps. It only looks at the game, and steps its clock. */
export class Player {
  constructor(
    readonly page,
    private readonly input: 'keys' | 'mouse' | 'touch' = 'mouse',
  ) {}

  /** Waits for the game to start, and takes over its clock. */
  async sitDown() {
    await this.page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage);
    await this.page.evaluate(() => {
      game.loop.stop();
      window.scene = game.scene.scenes[0];
      window.hero = scene.children.list.find((child) => child.texture?.key === 'dungeon-hero');
      let now = game.loop.now;
      window.step = (frames = 1) => {
        for (; frames > 0; frames--) {
          game.headlessStep((now += 1000 / 60), 1000 / 60);
          // A click is placed by the camera, which only drawing would bring up to date.
          scene.cameras.main.preRender();
        }
      };
      window.draw = () => game.step((now += 1000 / 60), 1000 / 60);
      step(2);
      // A trip waits for this, and stepped frames leave it no time.
      return scene.dungeon.world?.loaded;
    });
  }

  step(frames) {
    return this.page.evaluate((frames) => step(frames), frames);
  }

  text(id) {
    return this.page.textContent(`#${id}`);
  }

  look() {
    return this.page.evaluate(() => {
      const { world, stage, keys } = scene.dungeon;
      const { level } = stage;
      const { generator } = level.config;
      return {
        ...world.position,
        ...world.data,
        seed: world.seed,
        keys,
        generator,
        isStreamed: level.isStreamed,
        discovered: level.discovered,
        entities: level.entities.length,
      };
    });
  }

  /** The town's style, or else the generator, and the biome. */
  surroundings() {
    return this.page.evaluate(() => {
      const { style, generator, biome } = scene.dungeon.stage.level.config;
      return `${style ?? generator} ${biome}`;
    });
  }

  /** Heads for the nearest entity that has the given fields, until `isThere` holds. With none known yet, it explores. */
  async seek(wanted, isThere: (seen) => boolean | Promise<boolean>) {
    for (let moves = 0; !(await isThere(await this.look())); moves++) {
      if (moves > 400) throw new Error(`Never reached ${JSON.stringify(wanted)}: ${JSON.stringify(await this.look())}`);
      const move = await this.page.evaluate(planMove, { wanted, isStraight: this.input === 'keys' });
      if (this.input === 'keys') await this.hold(move, moves);
      else await this.point(move);
    }
  }

  private async hold({ dx, dy, cell }, turn) {
    const keys = turn % 2 ? ['a', 'd', 'w', 's'] : ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
    const key = keys[dx ? Number(dx > 0) : 2 + Number(dy > 0)];
    await this.page.keyboard.down(key);
    await this.page.evaluate(
      ({ dx, dy, cell }) => {
        const { stage } = scene.dungeon;
        const { x, y } = stage.toWorld(cell);
        const isShort = () => (x - hero.body.center.x) * dx + (y - hero.body.center.y) * dy > 0;
        for (let frames = 0; frames < 120 && scene.dungeon.stage === stage && isShort(); frames++) step();
      },
      { dx, dy, cell },
    );
    await this.page.keyboard.up(key);
    await this.step(15);
  }

  private async point({ screen: { x, y } }) {
    await (this.input === 'touch' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.page.evaluate(() => {
      step(2);
      for (let frames = 0; frames < 600 && hero.body.velocity.length() > 0; frames++) step();
      step(15);
    });
  }
}

/** Runs in the page. A search of its own finds the way, and the move is to the farthest cell of it that can be pointed at. */
function planMove({ wanted, isStraight }) {
  const { stage, keys } = scene.dungeon;
  const { level } = stage;
  const isWanted = (entity) =>
    Object.entries(wanted).every(
      ([name, value]) => (entity[name] ?? entity.data[name] ?? entity.data.to?.[name]) === value,
    );
  const isKnown = level.entities.some(isWanted);
  const isGoal = ({ x, y }) => (isKnown ? level.entitiesAt(x, y).some(isWanted) : !level.isDiscovered(x, y));
  const isLocked = (entity) => entity.variant === 'locked';
  const isShut = ({ kind, variant, data }, heading) =>
    kind === 'door' && !data.open && (variant === 'gate' || (variant === 'shortcut' && data.toward !== heading));
  const bars = (entity) =>
    entity.solid ||
    entity.kind === 'exit' ||
    entity.variant === 'secret' ||
    (isLocked(entity) && !keys.includes(entity.data.lock));
  const queue = [stage.cellOf(hero)];
  const met = new Set([`${queue[0].x},${queue[0].y}`]);
  let goal;
  for (const from of queue) {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const cell = { x: from.x + dx, y: from.y + dy, dx, dy, from };
      if (met.has(`${cell.x},${cell.y}`) || !level.isWalkable(cell.x, cell.y)) continue;
      const heading = dx ? ['west', 'east'][Number(dx > 0)] : ['north', 'south'][Number(dy > 0)];
      if (level.entitiesAt(cell.x, cell.y).some((entity) => isShut(entity, heading))) continue;
      met.add(`${cell.x},${cell.y}`);
      if (isGoal(cell)) goal ??= cell;
      if (!level.entitiesAt(cell.x, cell.y).some(bars)) queue.push(cell);
    }
    if (goal || queue.length > 50_000) break;
  }
  if (!goal)
    throw new Error(
      `There is no way to ${JSON.stringify(wanted)} from ${JSON.stringify(scene.dungeon.world.position)}.`,
    );
  const route = [];
  for (let cell = goal; cell.from; cell = cell.from) route.unshift(cell);
  // An explorer stops short of the dark, where stairs may turn up under their feet.
  if (!isKnown && route.length > 1) route.pop();
  const { worldView, zoom } = scene.cameras.main;
  const onScreen = (cell) => ({
    x: (stage.toWorld(cell).x - worldView.x) * zoom,
    y: (stage.toWorld(cell).y - worldView.y) * zoom,
  });
  const { dx, dy } = route[0];
  let [last] = route;
  for (const cell of route) {
    if (isStraight && (cell.dx !== dx || cell.dy !== dy)) break;
    if (isStraight || document.elementFromPoint(onScreen(cell).x, onScreen(cell).y) === game.canvas) last = cell;
    if (level.entitiesAt(cell.x, cell.y).some(isLocked)) break;
  }
  return { dx, dy, cell: { x: last.x, y: last.y }, screen: onScreen(last) };
}
