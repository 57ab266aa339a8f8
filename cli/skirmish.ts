import { counted } from '../core/counted';
import { generateSkirmish } from '../core/scenario/generators/skirmish';
import { pointsIn, shipsIn } from '../core/scenario/generators/skirmish-forces';
import {
  ANY,
  LEAST_SIDES,
  type ShipPick,
  type SideOptions,
  type SkirmishOptions,
} from '../core/scenario/generators/skirmish-terms';
import { writeGenerated, type GeneratorCall } from './generating';
import { WrongCall } from './output';

/** Sides are counted from 1. */
export interface SidePick extends ShipPick {
  side: number;
}

export interface SkirmishCall extends GeneratorCall, Omit<SkirmishOptions, 'sides' | 'seed'> {
  sides?: number;
  teams?: number[];
  factions?: string[];
  pick?: SidePick[];
  fill: boolean;
}

function sidesOf({ sides, teams, factions = [], pick = [], fill }: SkirmishCall): SideOptions[] {
  const length = sides ?? teams?.length ?? Math.max(LEAST_SIDES, factions.length);
  const refuse = (fault: string): never => {
    throw new WrongCall(`${fault}, but the skirmish has ${counted(length, 'side')}`);
  };
  if (teams && teams.length !== length) refuse(`--teams names ${teams.length}`);
  if (factions.length > length) refuse(`--factions names ${factions.length}`);
  for (const { side } of pick) if (side > length) refuse(`--pick names side ${side}`);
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

export function writeSkirmish(call: SkirmishCall): Promise<void> {
  const options = { ...call, sides: sidesOf(call) };
  return writeGenerated(call, (catalog, seed) => {
    const { document, title, briefing, sides } = generateSkirmish(catalog, { ...options, seed });
    const lines = sides.map(
      ({ name, team, squadrons }) =>
        `${name}, team ${team}: ${counted(shipsIn(squadrons), 'unit')} of ${counted(Math.round(pointsIn(squadrons)), 'point')}`,
    );
    return { document, summary: [title, briefing, ...lines, ''].join('\n') };
  });
}
