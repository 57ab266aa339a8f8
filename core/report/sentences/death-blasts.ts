/** Death blasts, gathered into the chains in which they went off. */
import { memoize } from '../../memoize';
import { hullOfUnit } from '../../sim/battle';
import { inWords, type Cast } from '../cast';
import { listed, say, type Line } from '../document';
import { grouped, ranked, total } from '../tally';

export interface Chain {
  tick: number;
  /** The units that blew up, in the order of their numbers, and the one that did first. */
  wrecks: number[];
  first: number;
  /** The units that their blasts destroyed, dearest first. */
  killed: number[];
}

export const chainsOf = memoize((cast: Cast): Chain[] => {
  const { careers } = cast.chronicle;
  const chains = new Map<number, Chain>();
  careers.forEach(({ deathBlast }, unit) => {
    if (!deathBlast) return;
    const { tick, first } = deathBlast;
    const chain = chains.get(first) ?? { tick, first, wrecks: [], killed: [] };
    chain.wrecks.push(unit);
    chains.set(first, chain);
  });
  const killed = cast.units.filter(
    (unit) => careers[unit].blow?.wreck !== undefined && cast.fate(unit) === 'destroyed',
  );
  for (const unit of ranked(killed, (each) => worthOf(cast, each)))
    chains.get(careers[careers[unit].blow?.wreck ?? unit].deathBlast?.first ?? -1)?.killed.push(unit);
  return [...chains.values()];
});

function worthOf({ battle }: Cast, unit: number): number {
  return hullOfUnit(battle, unit).type.cost || 1;
}

/** The chains that destroyed most, after one tick and up to another, in the order in which they went off. */
export function greatestChains(cast: Cast, most: number, after = -1, until = Infinity): Chain[] {
  const deadly = chainsOf(cast).filter(
    ({ tick, killed }) => killed.length > 0 && tick > after && tick <= until,
  );
  const greatest = ranked(deadly, ({ killed }) => total(killed, (unit) => worthOf(cast, unit))).slice(
    0,
    most,
  );
  return ranked(greatest, ({ tick }) => -tick);
}

/** "Powder blew up and set off a chain of three death blasts, which destroyed Keg and Cask of its own side, and Vigil." */
export function chainSentence(cast: Cast, { first, wrecks, killed }: Chain): Line {
  const { sides } = cast.battle.rules;
  const { faction } = cast.battle.units;
  const isFriend = (unit: number): boolean => sides[faction[unit]] === sides[faction[first]];
  const names = (units: number[]): Line =>
    listed(
      units.map((unit) => cast.unit(unit)),
      4,
    );
  const [losses, more] = grouped(
    ranked(killed, (unit) => Number(isFriend(unit))),
    (unit) => Number(isFriend(unit)),
  ).map((units) => say`${names(units)}${isFriend(units[0]) ? ' of its own side' : ''}`) as [Line, Line?];
  const blast =
    wrecks.length > 1
      ? ` and set off a chain of ${inWords(wrecks.length)} death blasts, which`
      : ', and its death blast';
  return say`${cast.unit(first)} blew up${blast} destroyed ${losses}${more ? say`, and also ${more}` : ''}.`;
}
