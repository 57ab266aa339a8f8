import { seedRandom } from '../math/random';
import { addUnits } from './arrivals';
import { assembleBattle, type Battle } from './battle';
import { setStartingHostility } from './hostility';
import { freshLogic } from './logic/state';
import { absentPlayer } from './player/state';
import { rulesOf } from './rules';
import type { ActiveMod, Setup } from './setup';
import { createTables, type BattleState } from './state';
import { freshTrade } from './trade/state';

export function startBattle(setup: Setup, mods: ActiveMod[], xml?: string): Battle {
  const { scenario } = setup;
  const rules = rulesOf(setup);
  const random = seedRandom(scenario.seed);
  const state: BattleState = {
    tick: 0,
    random,

    roster: [],
    awaited: [],
    hostile: [],
    logic: freshLogic(rules.plan),
    player: absentPlayer(),
    trade: freshTrade(),
    credits: scenario.factions.map(({ credits }) => credits),
    environment: scenario.environment,
    music: scenario.music,
    lastProgress: 0,
    missiles: 0,
    crowdedAt: undefined,
    heldFireAt: undefined,
    result: undefined,
  };
  const battle = assembleBattle({ setup, mods, xml }, state, createTables(), rules);
  setStartingHostility(battle, scenario);
  addUnits(battle, scenario.units);
  return battle;
}
