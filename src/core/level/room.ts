import type { Box } from '../space/geometry';

/** A room, hall or building. Its bounds include its walls. */
export interface Room extends Box {
  readonly id: string;
  /** `'room'`, `'hall'`, `'building'`, or a generator's own. */
  readonly kind: string;
  /** The bounds less the walls. */
  readonly interior: Box;
  /** What it is for. A building is an `'inn'`, `'smithy'`, `'shop'`, `'temple'` or `'home'`. */
  readonly role?: string;
}
