/** The files of the player's mod, as they are on disk at this moment. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { elementsIn, modsNamedIn, nameAt } from '../../core/content/authoring/designs';
import { withRequirement } from '../../core/content/authoring/insert';
import { XML_FORMAT } from '../../core/content/definitions/manifest';
import { OWN_MOD, OWN_MOD_NAME } from '../../core/content/own-mod';
import { changeElements, newDocument, newElement, printAsUtf8 } from '../../core/xml/edit';
import { printXml, type XmlDocument } from '../../core/xml/tree';
import { XML_EXTENSION } from '../folders';
import { forgetMod } from '../mods/arrangement';
import { folderSource, type ModSource } from '../mods/mod-source';
import { readXml } from '../mods/parse-file';
import { Refusal } from '../refusal';
import { findMods, type Session } from '../session';
import { writeUnlessChanged } from '../text-files';

export interface OwnFile {
  file: string;
  stamp: string;
  /** Absent when it cannot be read. */
  document?: XmlDocument;
}

async function findMod(session: Session, id: string): Promise<ModSource | undefined> {
  return (await findMods(session)).find(({ manifest }) => manifest.id === id)?.modSource;
}

export function findOwnMod(session: Session): Promise<ModSource | undefined> {
  return findMod(session, OWN_MOD);
}

/** A mod that the app writes to. It is made if it is not there, and then it is enabled. */
export async function writableMod(
  session: Session,
  { id, name, description }: Record<'id' | 'name' | 'description', string>,
): Promise<ModSource> {
  const found = await findMod(session, id);
  if (found?.isPacked)
    throw new Refusal(`“${name}” is a zip, so it cannot be changed: unpack it in your mods folder`);
  if (found) return found;
  const folder = join(session.places.userMods, id);
  const file = join(folder, 'mod.xml');
  const root = newElement('mod', { id, name, format: XML_FORMAT, description });
  if (existsSync(file))
    throw new Refusal(`${folder} holds another mod than ${id}: move or rename that folder`);
  await forgetMod(session.places, await findMods(session), id);
  await writeUnlessChanged(file, printXml(newDocument(file, root)), '');
  return folderSource(folder);
}

export function writableOwnMod(session: Session): Promise<ModSource> {
  const description = 'The fits and fleets that you have saved.';
  return writableMod(session, { id: OWN_MOD, name: OWN_MOD_NAME, description });
}

export function filesOf(mod: ModSource): OwnFile[] {
  return mod
    .list(XML_EXTENSION)
    .files.filter((file) => file !== mod.manifest)
    .map((file) => ({ file, stamp: mod.stampOf(file), document: readXml(file, mod.read).document }));
}

export async function rewrite({ file, stamp }: OwnFile, document: XmlDocument): Promise<void> {
  await writeUnlessChanged(file, printAsUtf8(document), stamp);
}

async function changeManifest(mod: ModSource, change: (document: XmlDocument) => string): Promise<void> {
  const { manifest: file } = mod;
  const stamp = mod.stampOf(file);
  const { document, fault } = readXml(file, mod.read);
  if (!document) throw new Refusal(`${file}:${fault.line} must be mended first: ${fault.message}`);
  const text = change(document);
  if (text !== printAsUtf8(document)) await writeUnlessChanged(file, text, stamp);
}

export function requireMods(mod: ModSource, ids: readonly string[]): Promise<void> {
  return changeManifest(mod, (document) =>
    ids.reduce((text, id) => withRequirement(document.file, text, id), printAsUtf8(document)),
  );
}

/** Stops requiring those of some mods that nothing uses. While a file leaves that in doubt, all stay. */
export async function releaseMods(mod: ModSource, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await changeManifest(mod, (manifest) => {
    const uses = filesOf(mod).flatMap(({ document }) =>
      document ? elementsIn(document).map(modsNamedIn) : { mods: [], isSure: false },
    );
    const unused = ids.filter((id) => uses.every(({ mods, isSure }) => isSure && !mods.includes(id)));
    return printAsUtf8(
      changeElements(manifest, (element) =>
        element.name === 'requires' && unused.includes(nameAt(element, 'mod') ?? '') ? null : element,
      ),
    );
  });
}
