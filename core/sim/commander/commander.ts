/** The commander: it looks at the battle, asks its tactics what each ship should do, and gives the orders. */
import type { Battle } from '../battle';
import { ticksIn } from '../clock';
import { aimsOf, weighAims } from './aims';
import { isLed, levelOf, release } from './delegation';
import { LEVELS, type Level } from './levels';
import { carryOut, groupsOf } from './orders';
import { formSquads, nearestEnemy, type Squad } from './squads';
import { focus } from './tactics/focus';
import { guardWard, reachGoal, takePrize } from './tactics/objectives';
import type { Ask, Decision, FleetSituation, Tactic } from './tactics/tactic';
import { withdraw } from './tactics/withdraw';
import { gapBetween, viewOf, type Ship, type View } from './view';
import type { Group } from './plan';

/** Every level knows these, and they come before its own. */
const FLEET_TACTICS = [withdraw, reachGoal, takePrize, guardWard];
/** A ship has a fight on its hands while an enemy is within this many metres of either's range. */
const NEAR = 600;
/** After this many seconds without a hit, the commander leaves it to the crews to bring on a fight. */
const PATIENCE = 120;
/** After this many without a loss on either side, its ships press in, and none falls back. */
const PRESSING = 180;

const SEARCH: Decision = { task: 'advance', reason: 'search' };
const LEFT_TO_CREW: Decision = { task: 'crew', reason: 'unsuited' };

/** Support ships, and those without a gun to aim, are best left to their crews. */
function fightsInLine({ threat, speed, isFleeing, hull }: Ship): boolean {
  return threat > 0 && speed > 0 && !isFleeing && hull.place !== 'support';
}

/** Caution must not drag a battle out. */
function tacticsFor({ tactics }: Level, { quiet, undecided }: View): readonly Tactic[] {
  if (quiet >= PATIENCE) return [];
  return undecided >= PRESSING ? [focus] : tactics;
}

function decide(
  battle: Battle,
  faction: number,
  level: Level,
  last: readonly Group[],
): Map<number, Decision> {
  const view = viewOf(battle, faction, last);
  const aims = aimsOf(battle, faction, view);
  weighAims(view, aims);
  const targets = view.enemies.filter(({ worth }) => worth > 0);
  const squads = formSquads(
    view.own.filter(fightsInLine),
    targets,
    Math.floor(battle.state.tick / ticksIn(level.interval)),
  );
  const tactics = tacticsFor(level, view);
  const squadOf = new Map<Ship, Squad>();
  const asksOf = new Map<Squad | undefined, Ask[]>();
  for (const squad of squads) {
    for (const ship of squad.ships) squadOf.set(ship, squad);
    asksOf.set(
      squad,
      tactics.flatMap((tactic) => tactic({ view, aims, squad }) ?? []),
    );
  }
  const isBusy: FleetSituation['isBusy'] = (ship) => {
    const squad = squadOf.get(ship);
    const enemy = squad && nearestEnemy(squad, ship);
    return (
      !!enemy && gapBetween(ship, enemy) < Math.max(ship.hull.longestRange, enemy.hull.longestRange) + NEAR
    );
  };
  const fleetAsks = FLEET_TACTICS.flatMap((tactic) => tactic({ view, aims, isBusy }) ?? []);
  const firstOf = (asks: readonly Ask[] | undefined, ship: Ship): Decision | undefined =>
    asks?.reduce<Decision | undefined>((decision, ask) => decision ?? ask(ship), undefined);
  const otherwise = view.enemies.length === 0 ? SEARCH : LEFT_TO_CREW;
  const decisionFor = (ship: Ship): Decision => {
    const isWaiting = squads.length > 0 && fightsInLine(ship) && !squadOf.has(ship);
    if (isWaiting) return ship.last ? { ...ship.last, order: 'as before' } : LEFT_TO_CREW;
    if (ship.speed === 0) return LEFT_TO_CREW;
    return firstOf(fleetAsks, ship) ?? firstOf(asksOf.get(squadOf.get(ship)), ship) ?? otherwise;
  };
  return new Map(view.own.map((ship) => [ship.unit, decisionFor(ship)]));
}

/** Each commander whose turn it is makes a new plan. All look before any gives an order, so that no side is first. */
export function runCommanders(battle: Battle): void {
  const { state, setup, units } = battle;
  const { factions } = setup.scenario;
  if (!state.plans && factions.every(({ commander }) => commander === 'none')) return;
  const plans = state.plans ?? [];
  const turns = [...factions.keys()].flatMap((faction) => {
    const level = LEVELS[levelOf(battle, faction)];
    if (!level || state.tick % ticksIn(level.interval) !== 1) return [];
    const last = plans.find((plan) => plan.faction === faction)?.groups ?? [];
    const leadsAny = battle.active.some((unit) => units.faction[unit] === faction && isLed(battle, unit));
    return {
      faction,
      decisions: leadsAny ? decide(battle, faction, level, last) : new Map<number, Decision>(),
    };
  });
  if (turns.length === 0) return;
  for (const unit of battle.active) if (!isLed(battle, unit)) release(battle, unit);
  for (const { decisions } of turns)
    for (const [unit, decision] of decisions) carryOut(battle, unit, decision);
  state.plans = [
    ...plans.filter((plan) => turns.every(({ faction }) => faction !== plan.faction)),
    ...turns.map(({ faction, decisions }) => ({ faction, groups: groupsOf(decisions) })),
  ]
    .filter(({ groups }) => groups.length > 0)
    .sort((a, b) => a.faction - b.faction);
}
