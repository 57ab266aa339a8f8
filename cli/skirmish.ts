import type { Catalog } from '../core/content/catalog';
import { displayName } from '../core/content/definitions/common';
import { counted } from '../core/counted';
import { memoize } from '../core/memoize';
import { pickOf } from '../core/scenario/generators/picks';
import {
  factionOfFleet,
  fleetNamed,
  picksOfFleet,
  sortPicks,
} from '../core/scenario/generators/saved-fleets';
import { generateSkirmish } from '../core/scenario/generators/skirmish';
import { pointsIn, pointsToPayFor, shipsIn } from '../core/scenario/generators/skirmish-forces';
import {
  ANY,
  describeDifficulty,
  LEAST_SIDES,
  type ShipPick,
  type SideOptions,
  type SkirmishOptions,
} from '../core/scenario/generators/skirmish-terms';
import { writeGenerated, type GeneratorCall } from './generating';
import { printable, WrongCall } from './output';

/** Sides are counted from 1. */
export interface SidePick extends ShipPick {
  side: number;
}

export interface SideFleet {
  side: number;
  name: string;
}

export interface SkirmishCall extends GeneratorCall, Omit<SkirmishOptions, 'sides' | 'seed' | 'points'> {
  /** Without it, the least that pays for the fleets. */
  points?: number;
  fleet?: SideFleet[];
  sides?: number;
  teams?: number[];
  factions?: string[];
  pick?: SidePick[];
  fill: boolean;
}

function sidesOf({ sides, teams, factions = [], pick = [], fleet = [], fill }: SkirmishCall): SideOptions[] {
  const length = sides ?? teams?.length ?? Math.max(LEAST_SIDES, factions.length);
  const refuse = (fault: string): never => {
    throw new WrongCall(`${fault}, but the skirmish has ${counted(length, 'side')}`);
  };
  if (teams && teams.length !== length) refuse(`--teams names ${teams.length}`);
  if (factions.length > length) refuse(`--factions names ${factions.length}`);
  for (const { side } of pick) if (side > length) refuse(`--pick names side ${side}`);
  for (const { side } of fleet) if (side > length) refuse(`--fleet names side ${side}`);
  return Array.from({ length }, (_, i) => {
    const picks = pick.filter(({ side }) => side === i + 1);
    return {
      team: teams?.[i] ?? i + 1,
      faction: factions.at(i) ?? ANY,
      picks,
      fills: fill || picks.length === 0,
    };
  });
}

/** A side that takes a fleet is not filled in. What cannot fight is reported, and left out. */
function withFleets(
  catalog: Catalog,
  chosen: readonly SideOptions[],
  fleets: readonly SideFleet[],
): SideOptions[] {
  const sides = [...chosen];
  for (const { side, name } of fleets) {
    const fleet = fleetNamed(catalog, name);
    const { squadrons, leftOut } = sortPicks(catalog, picksOfFleet(fleet));
    for (const line of leftOut) process.stderr.write(printable(`${displayName(fleet)}: ${line}\n`));
    const { team, faction, picks } = sides[side - 1];
    sides[side - 1] = {
      team,
      faction: faction === ANY ? (factionOfFleet(catalog, fleet) ?? ANY) : faction,
      picks: [...picks, ...squadrons.map(({ ship, count }) => pickOf(ship, count))],
      fills: false,
    };
  }
  return sides;
}

export function writeSkirmish(call: SkirmishCall): Promise<void> {
  if (call.points === undefined && !call.fleet) throw new WrongCall('give --points, or a --fleet to match');
  const chosen = sidesOf(call);
  const sidesIn = memoize((catalog: Catalog) => withFleets(catalog, chosen, call.fleet ?? []));
  return writeGenerated(call, (catalog, seed) => {
    const options = { ...call, seed, points: call.points ?? 1, sides: sidesIn(catalog) };
    const points = call.points ?? pointsToPayFor(catalog, options);
    const { document, title, briefing, sides } = generateSkirmish(catalog, { ...options, points });
    const lines = sides.map(
      ({ name, team, squadrons }) =>
        `${name}, team ${team}: ${counted(shipsIn(squadrons), 'unit')} of ${counted(Math.round(pointsIn(squadrons)), 'point')}`,
    );
    return {
      document,
      summary: [title, briefing, describeDifficulty(call.difficulty), ...lines, ''].join('\n'),
    };
  });
}
