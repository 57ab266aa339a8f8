import { areEnemies } from '../scenario/factions';
import type { Scenario } from '../scenario/elements/scenario';
import type { Battle } from './battle';

type Standing = Pick<Battle, 'rules'> & { state: Pick<Battle['state'], 'hostile'> };

export function areHostile({ rules, state }: Standing, faction: number, other: number): boolean {
  return state.hostile[faction * rules.sides.length + other] === 1;
}

/** Whether two units are on one side. */
export function isAlly({ units, rules }: Battle, unit: number, other: number): boolean {
  return rules.sides[units.faction[unit]] === rules.sides[units.faction[other]];
}

/** Sets whether the sides of two factions fight. A side never fights itself. */
export function setHostility(
  { rules: { sides }, state }: Standing,
  faction: number,
  other: number,
  hostile: boolean,
): void {
  if (sides[faction] === sides[other]) return;
  sides.forEach((side, a) => {
    if (side !== sides[faction]) return;
    sides.forEach((otherSide, b) => {
      if (otherSide !== sides[other]) return;
      state.hostile[a * sides.length + b] = state.hostile[b * sides.length + a] = Number(hostile);
    });
  });
}

export function setStartingHostility({ state }: Standing, scenario: Scenario): void {
  state.hostile = scenario.factions.flatMap((a) =>
    scenario.factions.map((b) => Number(areEnemies(a, b, scenario))),
  );
}
