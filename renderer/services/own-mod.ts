/** The player's fits and fleets, which are saved in a mod of their own. Each function asks the player what it must. */
import { useMemo } from 'react';
import { LONGEST_DESIGN_NAME, type DesignKind } from '../../core/content/authoring/designs';
import { modNamed, type Catalog } from '../../core/content/catalog';
import { displayName } from '../../core/content/definitions/common';
import { OWN_MOD, OWN_MOD_NAME } from '../../core/content/own-mod';
import { printAlone } from '../../core/xml/edit';
import type { XmlElement } from '../../core/xml/tree';
import type { OwnDesign } from '../../host/own-mod/designs';
import { askName } from '../ui/ask-name';
import { choose } from '../ui/choose';
import { useAnswer } from '../ui/use-answer';
import { api, bodyOf } from './api';
import { useApp } from './app-store';
import { refreshLibrary } from './catalog/library';

export type { OwnDesign };

/** All that are on disk, with those that cannot be used just now. */
export function fetchOwnDesigns(): Promise<OwnDesign[]> {
  return bodyOf(api.designs.$get());
}

/** Those of one kind, by name. */
export function useOwnDesigns(kind: DesignKind): OwnDesign[] {
  const serial = useApp((state) => state.library.serial);
  const { answer } = useAnswer(fetchOwnDesigns, serial);
  return useMemo(
    () => (answer ?? []).filter((each) => each.kind === kind).sort((a, b) => a.name.localeCompare(b.name)),
    [answer, kind],
  );
}

/** Why a design cannot be used with some loaded mods, if that is so. */
export function whyUnusable(catalog: Catalog, { kind, key, needs }: OwnDesign): string | undefined {
  const absent = [OWN_MOD, ...needs].find((id) => !catalog.active.includes(id));
  if (absent) {
    const found = modNamed(catalog, absent)?.manifest;
    return `It needs the mod “${found ? displayName(found) : absent}”, which is ${found ? 'turned off' : 'not installed'}.`;
  }
  const isSound = catalog.entries.some(
    (entry) => entry.key === key && entry.value && String(entry.space) === kind,
  );
  return isSound ? undefined : 'Something that it uses has changed or gone. The Mods screen says what.';
}

async function isTurnedOn(): Promise<boolean> {
  if (!useApp.getState().library.arrangement.disabled.includes(OWN_MOD)) return true;
  const text = 'Your fits and fleets are saved in this mod, and can be used only while it is on.';
  if (!(await choose(`The mod “${OWN_MOD_NAME}” is turned off`, text, { on: 'Turn it on and save' })))
    return false;
  await api.mods.arrangement.$patch({ json: { id: OWN_MOD, isEnabled: true } });
  return true;
}

function mayReplace({ kind, name, usedBy }: OwnDesign, isChanged: boolean): Promise<string | undefined> {
  const cause = isChanged
    ? 'It has been changed in another window or program since you opened it.'
    : `You already have a ${kind} of that name.`;
  const users = usedBy.length > 0 ? ` These fleets use it: ${usedBy.join(', ')}.` : '';
  return choose(`Replace “${name}”?`, cause + users, { replace: 'Replace' });
}

/**
 * Saves a `<fit>` or a `<fleet>` that has a name but no id, and whose references are keys. `over` is the design
 * that the player opened. Returns nothing if they cancel.
 */
export async function saveOwn(element: XmlElement, over?: OwnDesign): Promise<OwnDesign | undefined> {
  if (!(await isTurnedOn())) return undefined;
  const answer = await bodyOf(api.designs.$post({ json: { xml: printAlone(element), over } }));
  if ('inTheWay' in answer)
    return (await mayReplace(answer.inTheWay, answer.isChanged))
      ? saveOwn(element, answer.inTheWay)
      : undefined;
  await refreshLibrary();
  return answer.saved;
}

/** Asks what to save a design as. Returns nothing if the player cancels. */
export async function askDesignName(
  kind: DesignKind,
  text: string,
  initial?: string,
): Promise<string | undefined> {
  let name: string | undefined;
  await askName({
    title: `Save the ${kind}`,
    text,
    label: `Name of the ${kind}`,
    verb: 'Save',
    initial,
    submit(typed) {
      if (typed.trim().length > LONGEST_DESIGN_NAME)
        throw new Error(`A name can have up to ${LONGEST_DESIGN_NAME} characters.`);
      name = typed.trim();
      return Promise.resolve();
    },
  });
  return name;
}

/** Its key stays. Returns nothing if the player cancels. */
export async function renameOwn({ kind, key, name: initial }: OwnDesign): Promise<OwnDesign | undefined> {
  let renamed: OwnDesign | undefined;
  await askName({
    title: `Rename “${initial}”`,
    text: kind === 'fit' ? 'The fleets and scenarios that use it keep it.' : 'Its ships stay as they are.',
    label: `Name of the ${kind}`,
    verb: 'Rename',
    initial,
    async submit(name) {
      renamed = await bodyOf(api.designs.$patch({ json: { kind, key, name } }));
      await refreshLibrary();
    },
  });
  return renamed;
}

/** Returns whether the player went through with it. */
export async function deleteOwn(design: OwnDesign): Promise<boolean> {
  const isIt = ({ kind, key }: OwnDesign): boolean => kind === design.kind && key === design.key;
  const { kind, key, name, version, usedBy } = (await fetchOwnDesigns()).find(isIt) ?? design;
  const users =
    usedBy.length > 0 ? `These fleets get the stock ship in its place: ${usedBy.join(', ')}. ` : '';
  if (!(await choose(`Delete “${name}”?`, `${users}This cannot be undone.`, { delete: 'Delete' })))
    return false;
  await api.designs.$delete({ json: { kind, key, version } });
  await refreshLibrary();
  return true;
}
