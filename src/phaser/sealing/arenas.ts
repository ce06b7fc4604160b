import { type Entity, isDoor } from '../../core/model/entity';
import { Seals } from '../../core/model/seals';
import { type Actor, arcadeBodyOf } from '../actor';
import type { Journey } from '../journey';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import type { System } from '../system';
import { Gates } from './gates';
import { Gathering } from './gather';

/** The journeys that have already shown their first stage. */
const begun = /* @__PURE__ */ new WeakSet<Journey>();

/** Animates the gates of a scene's sealed rooms, and watches the monsters' sprites to see when a fight is won. */
class Arenas implements System {
  private made?: Gates;
  /**
   * Sprites whose bodies have been enabled during a fight. A sprite whose body has been disabled from the start does
   * not count as defeated.
   */
  readonly fighters = new WeakSet<Actor>();

  constructor(private readonly session: Session) {}

  get gates(): Gates {
    return (this.made ??= new Gates(this.session.stage!));
  }

  enter(): void {
    this.made = undefined;
  }

  afterPhysics(_time: number, delta: number): void {
    this.made?.advance(delta);
    this.session.stage!.level.seals!.review();
  }

  beforeRender(): void {
    this.session.blindCameras.ignore(() => this.made?.sprites ?? []);
  }
}

/**
 * Makes a stage react when its level's rooms are sealed and unsealed. Nothing runs per frame until a room is sealed.
 */
export function followSeals(session: Session, stage: Stage): void {
  const { level } = stage;
  const seals = (level.seals ??= new Seals(level));
  const followDoor = (entity: Entity, isShut?: boolean): void => {
    const mayHaveGate = isDoor(entity) && (entity.data.sealedBy || session.systems.has(Arenas));
    if (mayHaveGate && stage.isOpen) session.use(Arenas).gates.follow(entity, isShut);
  };
  for (const entity of level.entities) followDoor(entity, true);
  for (const change of ['add', 'update', 'remove'] as const) stage.follow(change, (entity) => followDoor(entity));
  stage.follow('seal', (room) => {
    const arena = seals.arenaOf(room);
    if (arena && stage.isOpen) new Gathering(session, stage, arena).run();
  });
  seals.isBeaten = (entity) => {
    const sprite = stage.entitySprites.of(entity);
    if (!sprite) return false;
    if (!sprite.scene) return true;
    const { fighters } = session.use(Arenas);
    if (arcadeBodyOf(sprite)?.enable === false) return fighters.has(sprite);
    fighters.add(sprite);
    return false;
  };
  seals.playerCells = () => session.party?.all.flatMap(({ isAble, cell }) => (isAble ? cell : [])) ?? [];
  stage.onClose(() => (seals.isBeaten = seals.playerCells = undefined));
  const { journey } = session;
  // On a world's first stage, the seals stay as they were saved.
  if (journey && begun.has(journey)) seals.openFightsAwayFrom(stage.toCell(stage.spawn));
  if (journey) begun.add(journey);
}
