import { capitalised } from '../../capitalised';
import { displayName } from '../../content/definitions/common';
import type { CommanderLevel } from '../../scenario/elements/objects';
import { titleOf } from '../../scenario/elements/scenario';
import type { Outcome } from '../../scenario/contexts/world';
import { hullOfUnit, idOrNull, secondsOf, type Battle } from '../../sim/battle';
import { TICKS_PER_SECOND } from '../../sim/clock';
import { HANDED_OVER } from '../../sim/commander/columns';
import { levelOf } from '../../sim/commander/delegation';
import { variablesOf } from '../../sim/logic/inspection';
import { hashBattle } from '../../sim/save';
import { STATUSES, type Status } from '../../scenario/elements/subject';
import { locationOf } from '../../sim/trade/docking';
import { nameOfUnit } from '../../sim/unit-name';
import { headCountOf, type HeadCount } from './head-count';
import { summariseObjectives, type ObjectiveSummary } from './objectives';
import { type LotSummary, summariseCargo, summariseTrade, type TradeSummary } from './trade-summary';

export interface UnitSummary {
  id: string;
  name: string;
  type: string;
  /** The mod that its type belongs to. */
  mod: string;
  /** The name of its fit, and of any turrets that were swapped. A stock unit has none. */
  fit?: string;
  faction: string;
  status: Status;
  location: ReturnType<typeof locationOf>;
  x: number;
  y: number;
  shots: number;
  hits: number;
  damage: number;
  /** When it was lost, in seconds, and to which unit. */
  lostAt: number | null;
  lostTo: string | null;
  /** For a destroyed unit, what is in its crate. */
  cargo: LotSummary[];
}

interface FactionSummary {
  id: string;
  name: string;
  color: string;
  /** For the player's faction, also the one who has the units that were handed over. */
  commander: CommanderLevel;
  credits: number;
  units: number;
  active: number;
  /** The same two without launched craft, which is how the screens and the text count. */
  fleet: HeadCount;
  shots: number;
  hits: number;
  damage: number;
}

/** How a battle stands. This is what `sandtable run --json` prints. */
export interface Summary {
  title: string;
  outcome: Outcome | 'unfinished';
  reason: string;
  winner: string | null;
  winners: string[];
  seed: number;
  seconds: number;
  ticks: number;
  hash: string;
  mods: string[];
  score: number;
  objectives: ObjectiveSummary[];
  variables: Record<string, number>;
  units: UnitSummary[];
  factions: FactionSummary[];
  trade: TradeSummary;
}

function summariseUnit(battle: Battle, unit: number): UnitSummary {
  const { units, state, setup } = battle;
  const { key, type } = hullOfUnit(battle, unit);
  const lost = units.lostAt[unit] >= 0;
  return {
    id: state.roster[unit].id,
    name: nameOfUnit(battle, state.roster, unit),
    type: type.id,
    mod: key.split(':')[0],
    ...(type.fitName !== undefined && { fit: type.fitName }),
    faction: setup.scenario.factions[units.faction[unit]].id,
    status: STATUSES[units.status[unit]],
    location: locationOf(battle, unit),
    x: units.x[unit],
    y: units.y[unit],
    shots: units.shotsFired[unit],
    hits: units.hits[unit],
    damage: units.damageDealt[unit],
    lostAt: lost ? units.lostAt[unit] / TICKS_PER_SECOND : null,
    lostTo: idOrNull(battle, units.lostTo[unit]),
    cargo: summariseCargo(battle, unit),
  };
}

/** How many units the player has handed to a commander and not taken back, lost ones too. */
export function handedOver({ state, units }: Battle): number {
  return state.roster.filter((_, unit) => units.delegation[unit] === HANDED_OVER).length;
}

export function summarise(battle: Battle): Summary {
  const { state, setup } = battle;
  const units = state.roster.map((_, unit) => summariseUnit(battle, unit));
  const factions = setup.scenario.factions.map((faction, number) => {
    const own = units.filter((unit) => unit.faction === faction.id);
    // What a unit did before it was captured is no credit to its captor.
    const raised = units.filter((_, unit) => battle.units.firstFaction[unit] === number);
    const total = (field: 'shots' | 'hits' | 'damage'): number =>
      raised.reduce((sum, unit) => sum + unit[field], 0);
    return {
      id: faction.id,
      name: displayName(faction),
      color: faction.color ?? '',
      commander:
        number === battle.rules.player && handedOver(battle) > 0
          ? levelOf(battle, number)
          : faction.commander,
      credits: state.credits[number],
      units: own.length,
      active: own.filter((unit) => unit.status === 'active').length,
      fleet: headCountOf(battle.units, number),
      shots: total('shots'),
      hits: total('hits'),
      damage: total('damage'),
    };
  });
  return {
    title: titleOf(setup.scenario),
    outcome: state.result?.outcome ?? 'unfinished',
    reason: state.result?.reason ?? 'The battle has not ended.',
    winner: state.result?.winners.at(0) ?? null,
    winners: state.result?.winners ?? [],
    seed: setup.scenario.seed,
    seconds: secondsOf(battle),
    ticks: state.tick,
    hash: hashBattle(battle),
    mods: battle.mods.map(({ id }) => id),
    score: state.logic.score,
    objectives: summariseObjectives(battle, battle.rules.plan.names),
    variables: variablesOf(battle),
    units,
    factions,
    trade: summariseTrade(battle),
  };
}

/** Battle time as minutes and seconds, such as 2:05. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** The outcome in a few words, such as "Victory: Harbour guard won after 1:32". */
export function headline({ outcome, winners, factions, seconds }: Summary): string {
  const names = winners.map((id) => factions.find((faction) => faction.id === id)?.name);
  const word = capitalised(outcome);
  return `${word}${names.length > 0 ? `: ${names.join(' and ')} won` : ''} after ${clock(seconds)}`;
}
