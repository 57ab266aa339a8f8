/** Opening, saving, renaming and deleting the fit on the screen. */
import { definitionOf } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { fitShip } from '../../../core/content/fits/loadout';
import { isOwn } from '../../../core/content/own-mod';
import { printAlone } from '../../../core/xml/edit';
import { fetchBattleMods } from '../../services/catalog/battle-mods';
import { askToSave } from '../../services/files/dialogs';
import {
  askDesignName,
  deleteOwn,
  fetchOwnDesigns,
  renameOwn,
  saveOwn,
  type OwnDesign,
} from '../../services/own-mod';
import { sharingTurns } from '../../services/sharing-turns';
import { mayLeave, type Work } from '../../services/unsaved';
import { notify } from '../../ui/notices';
import { slotsOf } from './choices';
import { draftOf, fitElement, STOCK } from './draft';
import { hullOnScreen, isChanged, NO_WORK, useHover, useRefit, type Refit } from './store';

/** Calls take turns, so that an old answer never follows a new one. */
export const loadCatalog = sharingTurns(async () => {
  const { catalog, leftOut, fault } = await fetchBattleMods(useRefit.getState().request.scenario);
  useRefit.setState({ catalog, unusedMods: { leftOut, fault } });
}).run;

export function fitName({ catalog, fit, own }: Refit = useRefit.getState()): string | undefined {
  const value = definitionOf(catalog, 'fit', fit ?? '');
  return own?.name ?? (value && displayName(value));
}

/** Puts a hull on the screen with one of its fits, in place of what is there. */
export async function load(ship: string | undefined, key?: string): Promise<void> {
  // The version is read first. Should the fit change in between, saving asks once too often, and never once too seldom.
  const designs = key && isOwn(key) ? await fetchOwnDesigns() : [];
  if (designs.length > 0) await loadCatalog();
  const now = useRefit.getState();
  const hull = definitionOf(now.catalog, 'ship', ship ?? '');
  const fit = definitionOf(now.catalog, 'fit', key ?? '');
  const draft = hull ? draftOf(now.catalog, hull, fit) : STOCK;
  const own = designs.find((each) => each.kind === 'fit' && each.key === key);
  useHover.setState({ preview: undefined, mount: undefined });
  useRefit.setState({
    ...NO_WORK,
    ...(fit && { fit: key, own }),
    ...(ship !== now.ship && { slot: hull && slotsOf(hull, draft).at(0), results: [], opponent: undefined }),
    ship,
    saved: draft,
    draft,
  });
}

export async function startFrom(ship: string | undefined, fit?: string): Promise<void> {
  if (await mayLeave('refit')) await load(ship, fit);
}

/** Throws if a part of the fit has gone from the mods, or no longer fits. */
export function assertWhole(): void {
  const { catalog, draft } = useRefit.getState();
  const hull = hullOnScreen();
  if (!hull) throw new Error('This hull is not in the loaded mods. Turn its mod on again.');
  const fault = fitShip(catalog, hull, draft).faults.at(0);
  if (fault) throw new Error(`Change this first: ${fault.message}.`);
}

async function saveNamed(name: string, over?: OwnDesign): Promise<boolean> {
  const { draft, ship } = useRefit.getState();
  const own = await saveOwn(fitElement(draft, { name, ship }), over);
  if (!own) return false;
  await loadCatalog();
  if (useRefit.getState().ship === ship) useRefit.setState({ fit: own.key, own, saved: draft });
  notify(`Saved “${own.name}”`);
  return true;
}

export async function saveFitAs(): Promise<boolean> {
  assertWhole();
  const text = 'You can then pick it for a skirmish, or give it to a ship in the editor.';
  const name = await askDesignName('fit', text, useRefit.getState().own?.name);
  return name !== undefined && saveNamed(name);
}

let saving: Promise<boolean> | undefined;

/** A second call joins the first, which would otherwise look like another window's change. */
export function saveFit(): Promise<boolean> {
  assertWhole();
  const { own } = useRefit.getState();
  return (saving ??= (own ? saveNamed(own.name, own) : saveFitAs()).finally(() => (saving = undefined)));
}

export async function renameFit(): Promise<void> {
  const { own } = useRefit.getState();
  if (!own) return;
  const isCurrent = (await fetchOwnDesigns()).some(({ version }) => version === own.version);
  const renamed = await renameOwn(own);
  // A change that was made elsewhere must still be noticed when the fit is saved.
  if (renamed) useRefit.setState({ own: isCurrent ? renamed : { ...renamed, version: own.version } });
}

/** The ship stays on the screen as an unsaved fit, so that a slip can be mended by saving it again. */
export async function deleteFit(): Promise<void> {
  const { own } = useRefit.getState();
  if (own && (await deleteOwn(own))) useRefit.setState({ fit: undefined, own: undefined, saved: STOCK });
}

function workName(): string {
  const hull = hullOnScreen();
  return useRefit.getState().own?.name ?? `${hull ? displayName(hull) : 'Ship'} refit`;
}

export const REFIT_WORK: Work = {
  screen: 'refit',
  stores: [useRefit],
  isUnsaved: () => isChanged(),
  name: workName,
  save: saveFit,
  async mayLeave() {
    const choice = await askToSave(workName());
    if (choice === 'discard') useRefit.setState(({ saved }) => ({ draft: saved, past: [], future: [] }));
    return choice === 'discard' || (choice === 'save' && (await saveFit()));
  },
  files() {
    const { draft, ship } = useRefit.getState();
    return [
      { name: 'fit.xml', text: printAlone(fitElement(draft, { id: 'my-fit', name: workName(), ship })) },
    ];
  },
};
