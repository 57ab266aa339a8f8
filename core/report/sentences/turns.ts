import { describeCredits, sumOfCredits } from '../../scenario/credits';
import { objectiveText } from '../../scenario/elements/logic';
import type { ObjectiveState } from '../../scenario/contexts/world';
import type { RoutState } from '../../sim/events';
import { inTimes, type Cast } from '../cast';
import type { ReportEvent } from '../chronicle/chronicle';
import { say, type Line } from '../document';

/** The turns that a scenario's logic gives a battle, in words. `what` holds ids, which have no spaces. */

function again(count: number): string {
  return count > 1 ? inTimes(count) : '';
}

const OBJECTIVE_NEWS: Record<ObjectiveState, string> = {
  open: 'was set',
  complete: 'was met',
  failed: 'failed',
  dropped: 'was dropped',
};

export function objectiveSentence(cast: Cast, [{ what, count }]: ReportEvent[]): Line {
  const [state, id] = what.split(' ');
  const { objectives, numbers } = cast.battle.rules.plan;
  const text = objectiveText(objectives[numbers.objective.get(id) ?? 0].value, cast.nameOf);
  return say`An objective ${OBJECTIVE_NEWS[state as ObjectiveState]}${again(count)}: ${text}${/[.!?]$/.test(text) ? '' : '.'}`;
}

export function missionSentence(verb: string): (cast: Cast, events: ReportEvent[]) => Line {
  return (cast, [{ what, count }]) =>
    say`The mission “${cast.nameOf('mission', what)}” ${verb}${again(count)}.`;
}

export function relationSentence(cast: Cast, [{ what, count }]: ReportEvent[]): Line {
  const [stance, ...between] = what.split(' ');
  const [one, other] = between.map((id) => cast.factionWithId(id));
  return say`${one} and ${other} ${stance === 'hostile' ? 'became enemies' : 'made peace'}${again(count)}.`;
}

const ROUT_NEWS: Record<RoutState, string> = {
  routed: 'broke and ran',
  rallied: 'rallied',
  conceded: 'gave up the fight when victory was claimed',
};

export function routSentence(cast: Cast, [{ what, count }]: ReportEvent[]): Line {
  const [state, id] = what.split(' ');
  return say`${cast.factionWithId(id)} ${ROUT_NEWS[state as RoutState]}${again(count)}.`;
}

export function paySentence(cast: Cast, [{ who, what, amount }]: ReportEvent[]): Line {
  const credits = describeCredits(sumOfCredits(amount));
  return who.faction < 0
    ? say`${cast.factionWithId(what)} received ${credits}.`
    : say`${cast.faction(who.faction)} paid ${cast.factionWithId(what)} ${credits}.`;
}
