/** Works out which enemies the objectives need alive, and which ones ships are ordered to capture. */
import type { Action } from '../../scenario/actions/kind';
import { rangeOf } from '../../scenario/conditions/bounds';
import type { Condition } from '../../scenario/conditions/kind';
import { isUnnamed, type Subject } from '../../scenario/elements/subject';
import { hullOfUnit, isPresent, unitNamed, type Battle } from '../battle';
import { partyOf } from '../damage/boarding-parties';
import { ALIVE, CAPTURED, CLAIMED_BY_SEVERAL, CRIPPLED, UNHARMED } from '../damage/capture-terms';
import { isBeatenDown } from '../damage/sparing';
import { doom } from '../damage/status';
import { isAlly } from '../hostility';
import { DISABLED } from '../state';
import { squadronOf } from './fleet';
import type { Gate, Plan } from './plan';
import { isPursued } from './prognosis';
import { isArmed } from './triggers';

/** A wish to see a unit beaten. It cancels a wish that the unit should only survive. */
const BEATEN = -1;

interface Wish {
  subject: Subject;
  mission: number;
  need: number;
  isLive(battle: Battle): boolean;
}

const FOR_STATUS: Partial<Record<string, [whenGood: number, whenBad: number]>> = {
  active: [UNHARMED, BEATEN],
  escaped: [UNHARMED, 0],
  disabled: [CRIPPLED, 0],
  destroyed: [BEATEN, ALIVE],
};

/** What a condition asks of its units, given whether it is good or bad for it to hold. */
function needFor(leaf: Condition, isGood: boolean): number {
  const subject = leaf as Subject;
  switch (leaf.tag) {
    case 'captured':
      return isGood ? CAPTURED : 0;
    case 'destroyed':
    case 'status':
      return FOR_STATUS[(leaf as { is?: string }).is ?? leaf.tag]?.[isGood ? 0 : 1] ?? 0;
    case 'defeated':
      return isGood ? BEATEN : UNHARMED;
    case 'health':
      return isGood ? 0 : UNHARMED;
    case 'count': {
      const [least, most] = rangeOf(leaf as Parameters<typeof rangeOf>[0]);
      if (isGood) return most < Infinity ? BEATEN : least > 0 ? UNHARMED : 0;
      return least > 0 ? 0 : UNHARMED;
    }
    case 'in-region':
      // A whole faction need not live for one of it to arrive.
      return isGood && !isUnnamed({ ...subject, faction: undefined }) ? UNHARMED : 0;
    default:
      return 0;
  }
}

function wishesIn({ leaves }: Gate, isGood: boolean, mission: number, isLive: Wish['isLive']): Wish[] {
  return leaves
    .map(({ leaf, wanted }) => ({
      subject: leaf as Subject,
      need: needFor(leaf, wanted === isGood),
      mission,
      isLive,
    }))
    .filter(({ need }) => need !== 0);
}

/** Whether an action is good or bad for the side that the objectives are written for, if it is either. */
function bearingOf(action: Action): boolean | undefined {
  const outcome = action.tag === 'end' ? (action as { outcome?: string }).outcome : action.tag;
  return { victory: true, complete: true, defeat: false, fail: false }[outcome ?? ''];
}

const known = new WeakMap<Plan, Wish[]>();

/** Those of the objectives, and of the triggers that settle an objective or end the battle. */
function wishesOf(plan: Plan): Wish[] {
  const wishes = known.get(plan) ?? [
    ...plan.objectives.flatMap(({ gate, failure, mission }, number) => {
      const isLive = (battle: Battle): boolean => isPursued(battle, number);
      // A ship that was to be disabled is not finished off once it is.
      const wasLive = (battle: Battle): boolean =>
        isLive(battle) || battle.state.logic.objectives[number].state === 'complete';
      return [
        ...wishesIn(gate, true, mission, isLive).map((wish) =>
          wish.need === CRIPPLED ? { ...wish, isLive: wasLive } : wish,
        ),
        ...wishesIn(failure, false, mission, isLive),
      ];
    }),
    ...plan.triggers.flatMap(({ gate, steps, mission }, number) => {
      const isGood = steps.map(({ action }) => bearingOf(action)).find((each) => each !== undefined);
      return isGood === undefined ? [] : wishesIn(gate, isGood, mission, (battle) => isArmed(battle, number));
    }),
  ];
  known.set(plan, wishes);
  return wishes;
}

function markNeeded(battle: Battle, wishes: readonly Wish[]): void {
  const { need, faction, rightfulFaction } = battle.units;
  const { sides, hero } = battle.rules;
  const live = wishes.filter((wish) => wish.isLive(battle));
  const unitsOf = ({ subject, mission }: Wish): number[] =>
    squadronOf(battle, subject, mission).members.filter(
      (unit) => isPresent(battle, unit) && sides[faction[unit]] !== sides[hero],
    );
  let any = false;
  for (const wish of live) {
    // With no side of their own, objectives cannot say whose enemy should survive.
    if (wish.need < (hero < 0 ? CRIPPLED : UNHARMED)) continue;
    for (const unit of unitsOf(wish)) {
      if (wish.need === CAPTURED && faction[unit] !== rightfulFaction[unit] && hero < 0) continue;
      need[unit] = Math.max(need[unit], wish.need);
      any = true;
      if (wish.need >= CRIPPLED && isBeatenDown(battle, unit)) doom(battle, unit, DISABLED, -1);
    }
  }
  if (!any) return;
  for (const wish of live) {
    if (wish.need !== BEATEN) continue;
    // One that is only to be defeated can be disabled.
    const most = (wish.subject as Condition).tag === 'destroyed' ? ALIVE : UNHARMED;
    for (const unit of unitsOf(wish)) if (need[unit] <= most) need[unit] = 0;
  }
}

function markClaimed(battle: Battle, ship: number, id: string): void {
  const { claimedBy, faction } = battle.units;
  const prize = unitNamed(battle, id);
  if (prize < 0 || isAlly(battle, ship, prize)) return;
  if (hullOfUnit(battle, prize).type.tag !== 'base' && partyOf(battle, ship) === 0) return;
  const side = battle.rules.sides[faction[ship]];
  claimedBy[prize] = claimedBy[prize] === -1 || claimedBy[prize] === side ? side : CLAIMED_BY_SEVERAL;
}

/** Sets `need` and `claimedBy` for each unit. */
export function markSpared(battle: Battle): void {
  const { units, state, rules } = battle;
  const wishes = wishesOf(rules.plan);
  if (wishes.length > 0) {
    units.need.fill(0, 0, units.count);
    markNeeded(battle, wishes);
  }
  units.claimedBy.fill(-1, 0, units.count);
  for (const ship of battle.active)
    for (const order of state.roster[ship].orders)
      if (order.tag === 'capture') markClaimed(battle, ship, order.target);
}
