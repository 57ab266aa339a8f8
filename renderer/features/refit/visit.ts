/** Coming to the refit screen, going off to a test fight, and leaving with or without a fit. */
import { definitionOf } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { designName } from '../../../core/content/fits/designs';
import { fitShip } from '../../../core/content/fits/loadout';
import { warshipByKey } from '../../../core/scenario/generators/warships';
import { show, useApp, type Screen } from '../../services/app-store';
import { closeBattle, mayLeaveBattle, openBattle, whenceNow } from '../../services/battle/open';
import type { RefitRequest, RefitResult } from '../../services/refit';
import { mayLeave, registerWork } from '../../services/unsaved';
import { attempt } from '../../ui/notices';
import { colorOf } from './hulls';
import { draftOf, isSameDraft, STOCK, withMounts } from './draft';
import { assertWhole, fitName, load, loadCatalog, REFIT_WORK, saveFit } from './saving';
import { edit, hullOnScreen, isChanged, useRefit, type FightResult, type Refit } from './store';
import { fairOpponent, testFight } from './test-fight';

/** The screens from which the player comes back to this one. */
const DETOURS: (Screen | undefined)[] = ['refit', 'battle', 'mods'];
const MOST_RESULTS = 6;

let visit: { from: Screen; resolve: (result?: RefitResult) => void } | undefined;

function endVisit(result?: RefitResult): void {
  visit?.resolve(result);
  visit = undefined;
  useRefit.setState(({ request }) => ({ request: { ...request, useLabel: undefined } }));
}

export function startRefit(): void {
  registerWork(REFIT_WORK);
  useApp.subscribe(({ screen, library }, before) => {
    if (visit && screen !== before.screen && !DETOURS.includes(screen)) endVisit();
    if (screen === 'refit' && (library !== before.library || screen !== before.screen)) attempt(loadCatalog);
  });
}

/** Without a ship, it shows the fit that was being worked on, if there is one. */
export async function openRefit(request: RefitRequest = {}): Promise<RefitResult | undefined> {
  const whence = whenceNow() ?? 'start';
  if (!(await mayLeaveBattle()) || (request.ship && !(await mayLeave('refit')))) return undefined;
  closeBattle();
  if (!request.ship && visit) return void show('refit');
  endVisit();
  // Unsaved work keeps the mods that it was begun with.
  if (request.ship || !isChanged()) useRefit.setState({ request });
  await loadCatalog();
  if (request.ship) await load(request.ship, request.fit);
  else if (!isChanged()) await load(undefined);
  const hull = hullOnScreen();
  if (hull && request.mounts) edit(withMounts(hull, useRefit.getState().draft, request.mounts));
  // One unit's own swaps must not be saved into a fit that others use.
  if (request.mounts && isChanged()) useRefit.setState({ own: undefined });
  show('refit');
  return new Promise((resolve) => (visit = { from: whence === 'refit' ? 'start' : whence, resolve }));
}

function leave(result?: RefitResult): void {
  const from = visit?.from ?? 'start';
  endVisit(result);
  show(from);
}

export async function goBack(): Promise<void> {
  if (await mayLeave('refit')) leave();
}

/** Hands the fit to whoever opened the screen, once it is saved. */
export async function handBack(): Promise<void> {
  const { draft, ship } = useRefit.getState();
  if (!ship) return;
  if (isChanged() && isSameDraft(draft, STOCK)) {
    await load(ship);
  } else if (isChanged() && !(await saveFit())) return;
  leave({ ship, fit: useRefit.getState().fit });
}

export function opponentOf({
  catalog,
  ship = '',
  opponent,
}: Pick<Refit, 'catalog' | 'ship' | 'opponent'>): string {
  return opponent && warshipByKey(catalog, opponent) ? opponent : fairOpponent(catalog, ship);
}

let fights = 0;

export async function fight(): Promise<void> {
  assertWhole();
  const state = useRefit.getState();
  const { catalog, ship, draft, unusedMods } = state;
  const hull = hullOnScreen(state);
  if (unusedMods.fault) throw new Error(unusedMods.fault);
  if (!ship || !hull) return;
  const opponent = opponentOf(state);
  const name = isChanged() ? 'Your refit' : (fitName() ?? `Stock ${displayName(hull)}`);
  const color = colorOf(state);
  const fit = definitionOf(catalog, 'fit', state.fit ?? '');
  const isSaved = (!fit || fit.ship === ship) && isSameDraft(draft, draftOf(catalog, hull, fit));
  const saved = isSaved ? (fit ? state.fit : ship) : undefined;
  const origin = testFight(catalog, { ship, draft, saved, name, color, opponent, seed: ++fights });
  const terms = {
    draft,
    cost: fitShip(catalog, hull, draft).type.cost,
    opponent: designName(warshipByKey(catalog, opponent)?.type ?? hull),
  };
  await openBattle(origin, {
    whence: 'refit',
    onEnd({ winners, factions, seconds }) {
      const result: FightResult = { ...terms, summary: { winners, factions, seconds } };
      useRefit.setState(({ results }) => ({ results: [result, ...results].slice(0, MOST_RESULTS) }));
    },
  });
}
