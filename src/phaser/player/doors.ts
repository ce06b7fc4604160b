import type { Entity, Level } from '../../core';
import { doorKindOf, isClosedDoor, isHiddenDoor, isSwitch, type Opener, toPass } from '../../core/model/door';
import { isDoor } from '../../core/model/entity';
import { headingInto } from '../../core/model/obstacles';
import { takeAway, type Visitor } from './visitor';

/** Why a door does not open: it needs its switch, it needs the game's code, or it cannot be passed from this side. */
export type Refusal = Extract<Opener, 'switch' | 'game'> | 'barred';

/** What happens when the player pushes a door, if anything. */
export function encounterWithDoor(door: Entity, visitor: Visitor): 'door' | 'barred' | undefined {
  if (visitor.options.doors === false) return undefined;
  // Raising an event would reveal a secret door.
  if (refusalOf(door, visitor)) return isHiddenDoor(door) ? undefined : 'barred';
  return isClosedDoor(door) ? 'door' : undefined;
}

/** Has the player push on a door, which opens if it can. */
export function tryDoor(door: Entity, visitor: Visitor): void {
  const { stage, options, keys, emit, hero } = visitor;
  const { level } = stage;
  const refusal = refusalOf(door, visitor);
  if (refusal) return void emit('barred', door, stage.spriteOf(door), refusal, hero);
  const { opener, oneWay } = doorKindOf(door);
  if (opener === 'key') {
    const lock = door.data.lock!;
    const attempt = { opens: keys.includes(lock) };
    emit('locked', door, stage.spriteOf(door), attempt, hero);
    if (!attempt.opens || level.entity(door.id) !== door) return;
    if (keys.includes(lock)) keys.splice(keys.indexOf(lock), 1);
  }
  // These doors are kept: a one-way door must still block the other direction, and a game may want to shut a gate
  // again.
  if (options.doors === 'open' || oneWay === true || opener === 'switch') swingOpen(door, visitor);
  else takeAway(door, 'door', visitor);
}

/** Pulls a switch, and opens its gates. They are all open by the time of the first event. */
export function pull(lever: Entity, { stage, emit, hero }: Visitor): void {
  const { level } = stage;
  const gates = level.entities.filter(
    (each) =>
      isDoor(each) && each.data.switch === lever.data.switch && !each.data.open && doorKindOf(each).opener === 'switch',
  );
  level.update(lever, { pulled: true });
  for (const gate of gates) if (level.entity(gate.id) === gate) level.update(gate, { open: true });
  emit('switch', lever, stage.spriteOf(lever), gates, hero);
  for (const gate of gates) if (stage.isOpen) emit('door', gate, stage.spriteOf(gate), hero);
}

function swingOpen(door: Entity, { stage, emit, hero }: Visitor): void {
  stage.level.update(door, { open: true });
  emit('door', door, stage.spriteOf(door), hero);
}

function refusalOf(door: Entity, { stage, cells }: Visitor): Refusal | undefined {
  const needs = toPass(door, headingInto(door, cells));
  // On a streamed level a gate may be generated after its switch was pulled.
  if (needs === 'switch') return isPulled(stage.level, door.data.switch) ? undefined : needs;
  return needs === 'barred' || needs === 'game' ? needs : undefined;
}

function isPulled(level: Level, name: string | undefined): boolean {
  return level.entities.some((each) => isSwitch(each) && each.data.switch === name && each.data.pulled);
}
