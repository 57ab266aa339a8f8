import type { Scenario } from '../scenario/scenario';
import type { Battle } from './battle';

type Standing = Pick<Battle, 'rules' | 'ledger'>;

export function areHostile({ rules, ledger }: Standing, faction: number, other: number): boolean {
  return ledger.hostile[faction * rules.sides.length + other] === 1;
}

/** Sets whether the sides of two factions fight. A side never fights itself. */
export function setHostile(
  { rules: { sides }, ledger }: Standing,
  faction: number,
  other: number,
  hostile: boolean,
): void {
  if (sides[faction] === sides[other]) return;
  sides.forEach((side, a) => {
    if (side !== sides[faction]) return;
    sides.forEach((otherSide, b) => {
      if (otherSide !== sides[other]) return;
      ledger.hostile[a * sides.length + b] = ledger.hostile[b * sides.length + a] = Number(hostile);
    });
  });
}

/** Sides are hostile unless one is neutral or a relation says otherwise. */
export function setStartingHostility(battle: Standing, { factions, relations }: Scenario): void {
  const { sides, factionNumbers } = battle.rules;
  battle.ledger.hostile = factions.flatMap((a, i) =>
    factions.map((b, j) => Number(sides[i] !== sides[j] && !a.neutral && !b.neutral)),
  );
  for (const { between, stance } of relations) {
    const numbers = [...new Set(between)].flatMap((id) => factionNumbers.get(id) ?? []);
    for (const a of numbers)
      for (const b of numbers) if (a < b) setHostile(battle, a, b, stance === 'hostile');
  }
}
