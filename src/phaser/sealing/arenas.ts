import { type Entity, isDoor } from '../../core/model/entity';
import { Seals } from '../../core/model/seals';
import { type Actor, arcadeBodyOf } from '../actor';
import type { Journey } from '../journey';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import type { System } from '../system';
import { Gates } from './gates';
import { Gathering } from './gather';

/** The journeys that have had a stage. */
const begun = /* @__PURE__ */ new WeakSet<Journey>();

/** Moves the gates of a scene's sealed rooms, and watches their monsters' sprites. */
class Arenas implements System {
  private made?: Gates;
  /** The sprites whose bodies have been on in a fight. One that waits to join it with its body off is not beaten. */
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

/** Has a stage follow its level's seals. Until there is one, nothing runs at each frame. */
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
  // A world's first stage is as its save left it.
  if (journey && begun.has(journey)) seals.openFightsAwayFrom(stage.toCell(stage.spawn));
  if (journey) begun.add(journey);
}
