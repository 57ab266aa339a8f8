/** Saving a side's fleet, and loading one into it. */
import { isSameName } from '../../../core/content/authoring/designs';
import type { Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import type { Fleet } from '../../../core/content/definitions/fleet';
import { pickOf } from '../../../core/scenario/generators/picks';
import { rosterKey } from '../../../core/scenario/generators/rosters';
import {
  factionOfFleet,
  fleetElement,
  picksOfFleet,
  sortPicks,
} from '../../../core/scenario/generators/saved-fleets';
import type { Side } from '../../../core/scenario/generators/skirmish';
import { ANY, type ShipPick } from '../../../core/scenario/generators/skirmish-terms';
import { isWarship } from '../../../core/scenario/generators/warships';
import { askDesignName, saveOwn, type OwnDesign } from '../../services/own-mod';
import { notify } from '../../ui/notices';
import { sidesOf } from './options';
import { addPicks, changeSide, sideAt, useSkirmish } from './store';

/** The ships that were filled in. A base's stations belong to the set-up, and not to the fleet. */
export function filledPicks(side: Side | undefined): ShipPick[] {
  return (side?.filled ?? []).flatMap(({ ship, count }) => (isWarship(ship) ? pickOf(ship, count) : []));
}

/** Turns the ships that were filled in into picks, which can be changed one by one. */
export function keepFilled(index: number, side: Side): void {
  addPicks(index, filledPicks(side));
  changeSide(index, { fills: false });
}

/** Saves the fleet as it is shown: the picks, even those that are left out just now, and what is filled in. */
export async function saveFleet(index: number, side: Side | undefined): Promise<void> {
  const { picks, fills, faction: chosen, fleet: loaded } = sideAt(index);
  const text = 'It is kept with your fits, and any side of any skirmish can load it.';
  const name = await askDesignName('fleet', text, loaded?.name);
  if (!name) return;
  // A faction that chance gave the side does not replace the fleet's own, whose mod may only be turned off.
  const faction = loaded && chosen === ANY && !fills ? loaded.faction : side?.roster.faction?.key;
  const element = fleetElement(name, faction, [...picks, ...filledPicks(side)]);
  const design = await saveOwn(element, loaded && isSameName(loaded.name, name) ? loaded.design : undefined);
  if (!design) return;
  changeSide(index, { fleet: { name: design.name, faction, design } });
  notify(`Saved the fleet “${design.name}”`);
}

/** The other sides stay as they are, even those whose faction was left to chance. */
export function loadFleet(catalog: Catalog, index: number, fleet: Fleet, design?: OwnDesign): void {
  const factions = (): string[] =>
    sidesOf(catalog, useSkirmish.getState()).map(({ roster }) => rosterKey(roster));
  const before = factions();
  changeSide(index, {
    picks: picksOfFleet(fleet),
    fills: false,
    faction: factionOfFleet(catalog, fleet) ?? sideAt(index).faction,
    fleet: { name: displayName(fleet), faction: fleet.faction, design },
  });
  const { leftOut } = sortPicks(catalog, sideAt(index).picks);
  if (leftOut.length > 0) notify(`Some ships of “${displayName(fleet)}” cannot fight, and are left out`);
  for (const [other, faction] of before.entries())
    if (other !== index && factions()[other] !== faction) changeSide(other, { faction });
}

/** Has the sides that hold a saved fleet follow its renaming, or with no `now` its deletion. Their ships stay. */
export function followFleet({ key }: OwnDesign, now?: OwnDesign): void {
  useSkirmish.getState().sides.forEach(({ fleet }, index) => {
    if (fleet?.design?.key === key)
      changeSide(index, { fleet: now && { ...fleet, name: now.name, design: now } });
  });
}
