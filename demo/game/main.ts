import * as Phaser from 'phaser';
import type { DungeonEvents, Entity, World } from 'phaser-dungeon';
import { byId } from '../common/dom';
import { Hero } from '../common/hero';
import { keepZoomed, startGame } from '../common/start-game';
import { passTime, showHour } from './day';
import { closeDialogue, isTalking, showDialogue, showNews, showStatus, showVictory, turnPage } from './hud';
import { moveMonsters } from './monsters';
import { ENDLESS_CAVE, planOf } from './plan';
import { progressOf, talkTo } from './quest';
import { forgetGame, linksToOtherGames, openGame, seed } from './saves';

const MONSTER_STEP_MS = 450;
const EARSHOT = 3;

class Play extends Phaser.Scene {
  private hero!: Hero;
  private speaker?: Entity;
  private hasBegun = false;

  private get world(): World {
    return this.dungeon.world!;
  }

  async create(): Promise<void> {
    keepZoomed(this);
    await openGame(this.dungeon, planOf(seed));
    this.hero = new Hero(this, this.dungeon.stage!.spawn);
    this.dungeon.track(this.hero).addMinimap();
    this.unboundCamera();
    showHour(this.dungeon);
    this.listen();
    this.wireMenu();
    this.time.addEvent({ delay: MONSTER_STEP_MS, loop: true, callback: () => this.letMonstersAct() });
    showNews('Walk with WASD or the arrows, or tap where to go.', 5000);
  }

  override update(): void {
    const { stage, keys } = this.dungeon;
    if (stage) showStatus(this.world, stage.level, stage.cellOf(this.hero), keys);
  }

  private listen(): void {
    this.dungeon
      .on('talk', (npc) => this.talk(npc))
      .on('cell', (cell) => {
        // The first cell of a game that has just been opened is no step.
        if (this.hasBegun) passTime(this.dungeon);
        this.hasBegun = true;
        if (this.speaker && Phaser.Math.Distance.BetweenPoints(cell, this.speaker) > EARSHOT) closeDialogue();
      })
      .on('pickup', ({ kind, variant }) => {
        if (kind === 'chest') this.earn(10, 'A chest');
        else if (kind === 'key') showNews(`The ${variant} key`);
        else this.takeAmulet();
      })
      .on('touch', (entity) => {
        if (entity.variant === 'counter' || entity.variant === 'bed') this.talkAcross(entity);
        if (entity.variant === 'signpost') this.read(entity);
        if (entity.kind !== 'monster') return;
        this.dungeon.stage!.level.remove(entity);
        this.earn(2, `You beat the ${entity.variant}`);
      })
      .on('locked', (door, _, { opens }) => opens || showNews(`This door needs the ${door.data.lock} key.`))
      .on('door', ({ variant }) => variant === 'secret' && showNews('A secret door!'))
      .on('barred', ({ variant }) =>
        showNews(variant === 'gate' ? 'A winch lifts this gate.' : 'This door opens from the other side.'),
      )
      .on('switch', () => showNews('Somewhere a gate rattles open.'))
      .on('travel', (trip) => this.checkTrip(trip))
      .on('arrive', () => {
        showHour(this.dungeon);
        this.unboundCamera();
        closeDialogue();
      });
    this.input.keyboard!.on('keydown-SPACE', () => (isTalking() ? turnPage() : this.dungeon.interact()));
    byId('dialogue').onclick = turnPage;
  }

  private wireMenu(): void {
    const menu = byId<HTMLDialogElement>('menu');
    const { seed: textContent } = this.world;
    Object.assign(byId('seed-link'), {
      textContent: `Seed ${textContent}`,
      href: `?${new URLSearchParams({ seed: textContent })}`,
    });
    byId('open-menu').onclick = () => {
      // Otherwise the button would get the focus back, and Space would open the menu again.
      byId('open-menu').blur();
      this.pause();
      menu.showModal();
      void linksToOtherGames(this.dungeon).then((links) => {
        byId('other-games').hidden = links.length === 0;
        byId('game-links').replaceChildren(...links);
      });
    };
    menu.onclose = byId('victory').onclose = () => this.scene.resume();
    byId('to-town').onclick = () => void this.dungeon.goTo('oakvale');
    byId('to-cave').onclick = () => {
      progressOf(this.world).hasJumped = true;
      void this.dungeon.goTo('crypt', ENDLESS_CAVE);
    };
    byId('new-game').onclick = () => byId<HTMLDialogElement>('confirm').showModal();
    byId('forget').onclick = () => {
      menu.close();
      void forgetGame(this.dungeon);
    };
  }

  private checkTrip({ from, to, exit, veto }: DungeonEvents['travel'][0]): void {
    const progress = progressOf(this.world);
    if (!exit || to.place !== 'crypt') return;
    if (from.place !== 'crypt' && (!progress.quest || progress.quest === 'asked')) {
      veto();
      showNews('The crypt is locked. Somebody in town will know who has the key.', 4000);
    } else if (progress.hasJumped && from.depth === ENDLESS_CAVE && to.depth < from.depth) {
      // The floors above are still locked, and their keys lie on the far side of their doors.
      veto();
      showNews('The stairs climb all the way to the open air.', 4000);
      void this.dungeon.goTo('overworld');
    } else if (to.depth === ENDLESS_CAVE && from.depth < to.depth) delete progress.hasJumped;
  }

  private talk(npc: Entity): void {
    const wasDone = progressOf(this.world).quest === 'done';
    const lines = talkTo(npc, this.world);
    this.speaker = npc;
    if (!wasDone && progressOf(this.world).quest === 'done') this.win(lines);
    else showDialogue(`${npc.data.name} the ${npc.data.role}`, lines);
  }

  /** Walking into a counter or a bed is a way to speak to whoever is behind it or in it. */
  private talkAcross({ x, y, variant }: Entity): void {
    const reach = variant === 'counter' ? 1 : 0;
    const near = { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
    const npc = this.dungeon
      .stage!.level.entitiesIn(near)
      .find(({ kind, data }) => kind === 'npc' && (!reach || data.doing === 'work'));
    if (npc) this.talk(npc);
  }

  private read(signpost: Entity): void {
    this.speaker = signpost;
    showDialogue('A signpost', [String(signpost.data.text)]);
  }

  private win(thanks: readonly string[]): void {
    closeDialogue();
    showVictory(this.world, thanks);
    this.pause();
  }

  /** Shows the latest state under a dialog, and forgets the keys that are held, whose release it would miss. */
  private pause(): void {
    this.update();
    this.hero.halt();
    this.input.keyboard!.resetKeys();
    this.scene.pause();
  }

  /** A stage stops the camera at the map's edge, where the hero would pass under the text in the corner. */
  private unboundCamera(): void {
    this.cameras.main.removeBounds();
  }

  private letMonstersAct(): void {
    const stage = this.dungeon.stage!;
    for (const { variant } of moveMonsters(stage.level, stage.cellOf(this.hero))) {
      if (!progressOf(this.world).gold) continue;
      this.earn(-1, `The ${variant} robs you`);
      this.cameras.main.shake(80, 0.001);
    }
  }

  private takeAmulet(): void {
    progressOf(this.world).quest = 'found';
    showNews('The amulet! It pulls you up to the open air.', 4000);
    this.dungeon.goTo('overworld');
    this.cameras.main.flash(600);
  }

  private earn(gold: number, reason: string): void {
    const progress = progressOf(this.world);
    progress.gold = (progress.gold ?? 0) + gold;
    showNews(`${reason}: ${gold > 0 ? '+' : ''}${gold} gold`);
  }
}

startGame(byId('screen'), new Play());
