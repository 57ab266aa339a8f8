/** Saving, renaming and deleting the player's fits and fleets. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  designId,
  elementsIn,
  isDesignKind,
  isSameName,
  LONGEST_DESIGN_NAME,
  modsNamedIn,
  nameAt,
  usesFit,
  versionOf,
  withDesign,
  withId,
  withoutFit,
  type DesignKind,
} from '../../core/content/authoring/designs';
import { idOf, keyOf } from '../../core/content/catalog';
import { OWN_MOD } from '../../core/content/own-mod';
import { changeElements, newDocument, withValues } from '../../core/xml/edit';
import { attributeOf, type XmlDocument, type XmlElement } from '../../core/xml/tree';
import type { ModSource } from '../mods/mod-source';
import { Refusal } from '../refusal';
import { deleteFile } from '../text-files';
import { filesOf, releaseMods, requireMods, rewrite, type OwnFile } from './files';

export interface OwnDesign {
  kind: DesignKind;
  key: string;
  name: string;
  /** A fit's hull. */
  ship?: string;
  /** Changes whenever the design does. */
  version: string;
  /** The other mods that it names. */
  needs: string[];
  /** The names of the player's fleets that use it. */
  usedBy: string[];
}

type Naming = Pick<OwnDesign, 'kind' | 'key'>;

interface Stored extends OwnFile {
  document: XmlDocument;
  element: XmlElement;
  kind: DesignKind;
  id: string;
  name: string;
}

function storedIn(mod: ModSource): Stored[] {
  return filesOf(mod).flatMap(({ document, ...file }) =>
    (document ? elementsIn(document) : []).flatMap((element) => {
      const [kind, id] = [element.name, nameAt(element, 'id')];
      if (!document || !id || !isDesignKind(kind)) return [];
      return { ...file, document, element, kind, id, name: attributeOf(element, 'name')?.value || id };
    }),
  );
}

function describe({ kind, id, name, element }: Stored, fleets: readonly Stored[]): OwnDesign {
  return {
    kind,
    key: keyOf(OWN_MOD, id),
    name,
    ship: nameAt(element, 'ship'),
    version: versionOf(element),
    needs: modsNamedIn(element).mods,
    usedBy: kind === 'fit' ? fleets.flatMap((fleet) => (usesFit(fleet.element, id) ? fleet.name : [])) : [],
  };
}

export function designsIn(mod: ModSource): OwnDesign[] {
  const all = storedIn(mod);
  const fleets = all.filter(({ kind }) => kind === 'fleet');
  return all.map((each) => describe(each, fleets));
}

function find(all: readonly Stored[], { kind, key }: Naming): Stored | undefined {
  return all.find((each) => each.kind === kind && keyOf(OWN_MOD, each.id) === key);
}

function existing(all: readonly Stored[], naming: Naming): Stored {
  const found = find(all, naming);
  if (found) return found;
  throw new Refusal(`the ${naming.kind} ${naming.key} is gone, or its file cannot be read`, 'not-found');
}

function asSaved(mod: ModSource, naming: Naming): OwnDesign {
  const all = storedIn(mod);
  return describe(existing(all, naming), all);
}

/** Whether one can take the other's place: fits of two hulls cannot, and so may share a name. */
function isAlike(a: XmlElement, b: XmlElement): boolean {
  const [first, second] = [a, b].map((each) => nameAt(each, 'ship') ?? '');
  return a.name === b.name && (first === second || first === idOf(second) || second === idOf(first));
}

function checkedName(element: XmlElement): string {
  const name = attributeOf(element, 'name')?.value.trim();
  if (!name) throw new Refusal(`a ${element.name} needs a name`);
  if (name.length > LONGEST_DESIGN_NAME)
    throw new Refusal(`a name can have up to ${LONGEST_DESIGN_NAME} characters`, 'over-limit');
  return name;
}

function namesake(all: readonly Stored[], element: XmlElement): Stored | undefined {
  const name = checkedName(element);
  return all.find((each) => isAlike(each.element, element) && isSameName(each.name, name));
}

/** The design as it is saved, or else the one in the way, which the player may agree to replace. */
export type Saving = { saved: OwnDesign } | { inTheWay: OwnDesign; isChanged: boolean };

/** Only the design `over`, in that version, is replaced. */
export async function saveDesign(
  mod: ModSource,
  element: XmlElement,
  over?: Pick<OwnDesign, 'key' | 'version'>,
): Promise<Saving> {
  const kind = element.name;
  if (!isDesignKind(kind)) throw new Refusal(`only fits and fleets can be saved, and this is a <${kind}>`);
  const all = storedIn(mod);
  const opened = over && find(all, { kind, key: over.key });
  const isKept = opened && isAlike(opened.element, element);
  const old =
    (isKept && isSameName(opened.name, checkedName(element)) ? opened : namesake(all, element)) ??
    (isKept ? opened : undefined);
  if (old && (old !== opened || versionOf(old.element) !== over?.version))
    return { inTheWay: describe(old, all), isChanged: old === opened };

  const fileFor = (id: string): string => join(mod.folder, `${kind}s`, `${id}.xml`);
  const isTaken = (id: string): boolean => existsSync(fileFor(id)) || all.some((each) => each.id === id);
  const id = old?.id ?? designId(checkedName(element), isTaken);
  const next = withId(element, id);
  const { mods } = modsNamedIn(next);
  // Should the second write fail, a requirement too many does no harm.
  await requireMods(mod, mods);
  if (old) {
    await rewrite(old, withDesign(old.document, old.element, next));
    await releaseMods(
      mod,
      modsNamedIn(old.element).mods.filter((each) => !mods.includes(each)),
    );
  } else await rewrite({ file: fileFor(id), stamp: '' }, newDocument(fileFor(id), next));
  return { saved: asSaved(mod, { kind, key: keyOf(OWN_MOD, id) }) };
}

/** Its id stays, and so all that uses it goes on doing so. */
export async function renameDesign(mod: ModSource, naming: Naming, name: string): Promise<OwnDesign> {
  const all = storedIn(mod);
  const old = existing(all, naming);
  const renamed = withValues(old.element, { name: name.trim() });
  const others = all.filter((each) => each !== old);
  const twin = namesake(others, renamed);
  if (twin)
    throw new Refusal(`you already have a ${twin.kind} “${twin.name}”: choose another name`, 'conflict');
  await rewrite(
    old,
    changeElements(old.document, (element) => (element === old.element ? renamed : element)),
  );
  return asSaved(mod, naming);
}

/** The fleets that use a fit get the stock ship first, so that none is ever left naming what is gone. */
export async function deleteDesign(mod: ModSource, naming: Naming, version: string): Promise<void> {
  const { id, name, kind, element } = existing(storedIn(mod), naming);
  if (versionOf(element) !== version)
    throw new Refusal(`“${name}” has just been changed elsewhere, so it was not deleted`, 'conflict');
  for (const { document, ...file } of kind === 'fit' ? filesOf(mod) : []) {
    const changed = document && withoutFit(document, id);
    if (changed && changed !== document) await rewrite(file, changed);
  }
  const old = existing(storedIn(mod), naming);
  if (old.element === old.document.root) await deleteFile(old.file);
  else
    await rewrite(
      old,
      changeElements(old.document, (each) => (each === old.element ? null : each)),
    );
  await releaseMods(mod, modsNamedIn(element).mods);
}
