import type { Point } from '../../math/vector';
import type { XmlElement } from '../../xml/tree';
import type { Mount, Section } from '../definitions/fittings';
import { setDefinitionValues } from './attributes';
import { addChild, freeId, idsIn, removeChild } from './children';
import { deckWithout } from './deck-text';
import { areMirrored } from './outline';
import { declarationOf, fieldIn, wholeDefinition, type Path, type EditedDefinition } from './parts';

/** What stands on a mount, by its key. */
export interface Armament {
  space: 'turret' | 'weapon';
  key: string;
}

export type MountChange = Partial<Omit<Mount, 'tag' | 'id'>>;

export function mountPath(id: string): Path {
  return [{ tag: 'mount', id }];
}

export function armamentOf({ turret, weapon }: Mount): Armament | undefined {
  if (turret) return { space: 'turret', key: turret };
  return weapon ? { space: 'weapon', key: weapon } : undefined;
}

/** A mount holds a turret or a weapon, so one takes the other's place. */
export function arming({ space, key }: Armament): MountChange {
  return { turret: undefined, weapon: undefined, [space]: key };
}

/** The mount at the same place across the keel. Where several share a place, they pair off in order. */
export function twinMount(mounts: readonly Mount[], mount: Mount): Mount | undefined {
  if (mount.y === 0) return undefined;
  const rank = mounts.filter(({ x, y }) => x === mount.x && y === mount.y).indexOf(mount);
  return mounts.filter((each) => each !== mount && areMirrored(each, mount)).at(rank);
}

function mirrored(change: MountChange): MountChange {
  const result = { ...change };
  if (change.y) result.y = -change.y;
  if (change.facing && Math.abs(change.facing) !== 180) result.facing = -change.facing;
  return result;
}

/** The changes by mount id that one change means: with `mirror`, its twin's too. */
export function mountChanges(
  mounts: readonly Mount[],
  mount: Mount,
  change: MountChange,
  mirror: boolean,
): Map<string, MountChange> {
  const twin = mirror ? twinMount(mounts, mount) : undefined;
  if (!twin) return new Map([[mount.id, change]]);
  // On the keel the two would hide each other, and be a pair no longer.
  const apart = change.y === 0 ? { ...change, y: mount.y } : change;
  return new Map([
    [mount.id, apart],
    [twin.id, mirrored(apart)],
  ]);
}

export function changeMounts(
  subject: EditedDefinition,
  definition: XmlElement,
  changes: ReadonlyMap<string, MountChange>,
): XmlElement {
  for (const [id, change] of changes)
    definition = setDefinitionValues(subject, definition, mountPath(id), change);
  return definition;
}

/** The ids and places of a new mount, or with `mirror` and off the keel, of a pair. The one at `at` is first. */
export function newMounts(
  subject: EditedDefinition,
  definition: XmlElement,
  at: Point,
  mirror: boolean,
): (Point & { id: string })[] {
  const taken = idsIn(wholeDefinition(subject, definition), declarationOf(subject.schema, 'mount').slot);
  if (!mirror || at.y === 0) return [{ id: freeId(taken, 'gun'), x: at.x, y: at.y }];
  const stem = freeId(taken, 'gun', ['-port', '-starboard']);
  return [at.y, -at.y].map((y) => ({ id: `${stem}-${y < 0 ? 'port' : 'starboard'}`, x: at.x, y }));
}

export function addMounts(
  subject: EditedDefinition,
  definition: XmlElement,
  mounts: readonly (Point & { id: string })[],
  { space, key }: Armament,
): XmlElement {
  const name = subject.nameOf(space, key);
  for (const { id, x, y } of mounts)
    definition = addChild(subject, definition, [], 'mount', { id, [space]: name, x, y });
  return definition;
}

export function removeMounts(
  subject: EditedDefinition,
  definition: XmlElement,
  ids: readonly string[],
): XmlElement {
  for (const id of ids) {
    const deck = deckWithout(subject, definition, id);
    definition = removeChild(subject, definition, mountPath(id));
    // The next removal must not write this id back into a module's list, or its post into the deck.
    const sections = (fieldIn(subject.value, 'sections') as Section[]).map((section) => ({
      ...section,
      modules: section.modules.map((each) => ({ ...each, mounts: each.mounts.filter((one) => one !== id) })),
    }));
    subject = { ...subject, value: Object.assign({}, subject.value, { sections, deck }) };
  }
  return definition;
}
