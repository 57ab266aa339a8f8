import { LIMITS } from '../../limits';
import { actionKindOf } from '../../scenario/actions';
import { allHold } from '../../scenario/conditions';
import type { Unit } from '../../scenario/objects';
import type { Trigger } from '../../scenario/scenario';
import type { World } from '../../scenario/world';
import { secondsOf, type Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { worldOf } from './world';

export function unitsBroughtBy(trigger: Trigger, world: World): Unit[] {
  return trigger.do.actions.flatMap((action) => actionKindOf(action).brings?.(action, world) ?? []);
}

/** The triggers that have not fired, or can fire again. */
export function liveTriggers({ setup, ledger }: Battle): Trigger[] {
  return setup.scenario.triggers.filter((trigger, number) => trigger.repeat || ledger.firedAt[number] < 0);
}

/** Each trigger gets one turn a tick, in file order. */
export function runTriggers(battle: Battle): void {
  const { ledger } = battle;
  const world = worldOf(battle);
  battle.setup.scenario.triggers.forEach((trigger, number) => {
    const last = ledger.firedAt[number];
    const rested =
      last < 0 || (trigger.repeat && (ledger.tick - last) / TICKS_PER_SECOND >= trigger.interval);
    if (ledger.result || !rested || !allHold(trigger.when.conditions, world)) return;
    // A trigger whose spawns would pass the limit on live units waits until there is room.
    if (battle.live.length + unitsBroughtBy(trigger, world).length > LIMITS.liveUnits) {
      ledger.crowdedAt ??= ledger.tick;
      return;
    }
    ledger.firedAt[number] = ledger.tick;
    battle.events?.push({ t: world.seconds, type: 'trigger', id: trigger.id ?? '' });
    for (const action of trigger.do.actions) actionKindOf(action).run(action, world);
  });
}

export function checkObjectives(battle: Battle): void {
  const { objectives } = battle.ledger;
  const world = worldOf(battle);
  battle.setup.scenario.objectives.forEach(({ id = '', conditions }, number) => {
    if (objectives[number] !== 'open' || !allHold(conditions, world)) return;
    objectives[number] = 'complete';
    battle.events?.push({ t: secondsOf(battle), type: 'objective', id, state: 'complete' });
  });
}
