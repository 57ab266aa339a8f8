import { idFor } from '../../../../core/content/authoring/new-id';
import {
  definitionsFile,
  folderFor,
  fromTemplate,
  hullsToField,
  type AuthoredKind,
  type Template,
} from '../../../../core/content/authoring/templates';
import type { Entry } from '../../../../core/content/catalog';
import { KINDS } from '../../../../core/content/definitions/kinds';
import type { Space } from '../../../../core/content/fields/declare';
import { pathIn } from '../../../../core/content/mod';
import { nameIn, scopeOf } from '../../../../core/content/scope';
import { newElement, printAlone } from '../../../../core/xml/edit';
import { api, bodyOf } from '../../../services/api';
import { modHolding } from '../../../services/files/paths';
import { checkNow } from '../checking';
import { requireMod } from './editing';
import { createFile } from '../files/file-actions';
import { saveAll } from '../saving/writing';
import { modFolder, useWorkshop } from '../store';

/** What a new definition starts from. */
type Start = { template: Template } | { entry: Entry; how: 'variant' | 'copy' };

function ownId(): string {
  return useWorkshop.getState().mod?.manifest.id ?? '';
}

async function textOf(kind: AuthoredKind, start: Start, id: string, name: string): Promise<string> {
  if ('template' in start)
    return fromTemplate(start.template, id, name, hullsToField(useWorkshop.getState().catalog, ownId()));
  const { entry, how } = start;
  if (how === 'copy') {
    await saveAll();
    const json = { mod: modFolder(), space: entry.space, key: entry.key, id, name };
    return definitionsFile((await bodyOf(api.workshop.copy.$post({ json }))).xml);
  }
  const { catalog } = useWorkshop.getState();
  const parent = nameIn(catalog, scopeOf(catalog, ownId()), entry);
  return definitionsFile(printAlone(newElement(kind, { id, name, extends: parent })));
}

function freePath(stem: string): string {
  const { files, mod } = useWorkshop.getState();
  const taken = new Set(
    files.flatMap((file) => (mod && modHolding([mod], file) ? pathIn(mod, file).toLowerCase() : [])),
  );
  let path = `${stem}.xml`;
  for (let n = 2; taken.has(path); n++) path = `${stem}-${n}.xml`;
  return path;
}

/** Writes a new definition into a file of its own, and opens it. */
export async function addDefinition(kind: AuthoredKind, start: Start, name: string): Promise<void> {
  const freeId = (): string =>
    idFor(name, KINDS.get(kind)?.space as Space, useWorkshop.getState().catalog, ownId());
  // A refused name must leave the mod as it was, and a newly required mod may have taken the id.
  freeId();
  if ('entry' in start) await requireMod(start.entry.mod);
  else if (start.template.requires) await requireMod(start.template.requires);
  await checkNow();
  const id = freeId();
  await createFile(freePath(`${folderFor(kind)}/${id}`), await textOf(kind, start, id, name));
}
