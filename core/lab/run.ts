import { hullOfUnit, idOfFaction, secondsOf, type Battle } from '../sim/battle';
import type { BattleEvent } from '../sim/events';
import { hashBattle } from '../sim/save';
import type { Setup } from '../sim/setup';
import { startBattle } from '../sim/start';
import { ACTIVE } from '../sim/state';
import { step } from '../sim/step';
import type { Run } from './study';

type Tally = Run['fielded'];

function add(tally: Tally, battle: Battle, faction: number, what: string, amount: number): void {
  const key = `${idOfFaction(battle, faction)} ${what}`;
  tally[key] = (tally[key] ?? 0) + amount;
}

/** Plays a battle to its end. Damage is what units took from it, and not what missiles did. */
export function playRun(setup: Setup): Omit<Run, 'swapped'> {
  const battle = startBattle(setup, []);
  const { state, units } = battle;
  const events: BattleEvent[] = (battle.events = []);
  const dealt = new Map<string, Map<string, number>>();
  while (!state.result) {
    step(battle);
    for (const event of events) {
      if (
        (event.type !== 'hit' && event.type !== 'damage') ||
        event.unit === null ||
        event.target.startsWith('shot:')
      )
        continue;
      const means = event.type === 'hit' ? event.weapon : event.cause;
      let own = dealt.get(event.unit);
      if (!own) dealt.set(event.unit, (own = new Map<string, number>()));
      own.set(means, (own.get(means) ?? 0) + event.damage);
    }
    events.length = 0;
  }
  const [fielded, survivors, types, weapons]: Tally[] = [{}, {}, {}, {}];
  state.roster.forEach(({ id }, unit) => {
    const { key } = hullOfUnit(battle, unit);
    const faction = units.firstFaction[unit];
    add(fielded, battle, faction, key, 1);
    if (units.status[unit] === ACTIVE && units.faction[unit] === faction)
      add(survivors, battle, faction, key, 1);
    for (const [means, damage] of dealt.get(id) ?? []) {
      add(types, battle, faction, key, Math.round(damage));
      add(weapons, battle, faction, means, Math.round(damage));
    }
  });
  const { winners } = state.result;
  return {
    seed: setup.scenario.seed,
    winners,
    seconds: secondsOf(battle),
    hash: hashBattle(battle),
    fielded,
    survivors,
    damage: { types, weapons },
  };
}
