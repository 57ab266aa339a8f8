import type { Battle } from '../../sim/battle';
import {
  REPORT_EVENT_KINDS,
  type ReportEvent,
  type ReportEventKind,
  type Party,
  type Passage,
  type Round,
  type Share,
} from './chronicle';

/** A round keeps few events of each kind. When there are more, it tells them by type, and then by faction. */

const NOBODY: Party = { unit: -1, hull: -1, faction: -1 };

type Focus = 'units' | 'named units' | 'types' | 'factions' | 'nobody';

/** For each grain, how closely it looks at who acts, and at whom. */
const GRAINS: [Focus, Focus][] = [
  ['units', 'units'],
  ['named units', 'named units'],
  ['types', 'types'],
  ['types', 'factions'],
  ['factions', 'factions'],
  ['factions', 'nobody'],
];

/** Each of these kinds takes few words an event, or is folded away. */
const MOST_EVENTS: Partial<Record<ReportEventKind, number>> = {
  hit: 100,
  damage: 20,
  ability: 24,
  manoeuvre: 16,
  target: 24,
  message: 60,
};
const MOST_OTHER_EVENTS = 10;

export function partyOf({ units }: Battle, unit: number): Party {
  return unit < 0 ? NOBODY : { unit, hull: units.hull[unit], faction: units.faction[unit] };
}

export function factionParty(faction: number): Party {
  return { unit: -1, hull: -1, faction };
}

/** Launched craft are always told by type: nobody has given them a name or a place. */
function blur({ units, state }: Battle, party: Party, focus: Focus): Party {
  const { unit, hull, faction } = party;
  if (focus === 'nobody') return NOBODY;
  if (focus === 'factions') return factionParty(faction);
  if (unit < 0) return party;
  const standsOut =
    focus === 'units' ? units.carrier[unit] < 0 : focus !== 'types' && state.roster[unit].name;
  return standsOut ? party : { unit: -1, hull, faction };
}

export function isSameParty(a: Party, b: Party): boolean {
  return a.unit === b.unit && a.hull === b.hull && a.faction === b.faction;
}

export function addShare(shares: Share[], name: string, part: string, count: number, amount: number): void {
  for (const share of shares) {
    if (share.name !== name || share.part !== part) continue;
    share.count += count;
    share.amount += amount;
    return;
  }
  shares.push({ name, part, count, amount });
}

type Heading = Pick<ReportEvent, 'tick' | 'who' | 'whom' | 'what'>;

function findOrAdd(battle: Battle, { grain, deeds }: Passage, heading: Heading): ReportEvent {
  const { tick, what } = heading;
  const who = blur(battle, heading.who, GRAINS[grain][0]);
  const whom = blur(battle, heading.whom, GRAINS[grain][1]);
  for (const reported of deeds)
    if (isSameParty(reported.who, who) && isSameParty(reported.whom, whom) && reported.what === what)
      return reported;
  const reported = { tick, who, whom, what, count: 0, amount: 0, means: [], places: [] };
  deeds.push(reported);
  return reported;
}

/** Tells a passage anew at some grain, with these events. */
function retell(battle: Battle, passage: Passage, grain: number, deeds: ReportEvent[]): void {
  passage.grain = grain;
  passage.deeds = [];
  for (const old of deeds) {
    const reported = findOrAdd(battle, passage, old);
    reported.count += old.count;
    reported.amount += old.amount;
    // Mounts and sections belong to a hull, and mean nothing without one.
    for (const { name, part, count, amount } of reported.who.hull < 0 ? [] : old.means)
      addShare(reported.means, name, part, count, amount);
    for (const { name, part, count, amount } of reported.whom.hull < 0 ? [] : old.places)
      addShare(reported.places, name, part, count, amount);
  }
}

/** Returns whether the passage had to be told more coarsely. */
function shorten(battle: Battle, passage: Passage, kind: ReportEventKind): boolean {
  const before = passage.grain;
  while (passage.deeds.length > (MOST_EVENTS[kind] ?? MOST_OTHER_EVENTS) && passage.grain < GRAINS.length - 1)
    retell(battle, passage, passage.grain + 1, passage.deeds);
  return passage.grain > before;
}

/** Counts an event in a round, and returns the entry that holds it. */
export function noteEvent(
  battle: Battle,
  round: Round,
  kind: ReportEventKind,
  heading: Heading,
): ReportEvent {
  const passage = (round.passages[kind] ??= { grain: 0, deeds: [] });
  const known = passage.deeds.length;
  const reported = findOrAdd(battle, passage, heading);
  reported.count++;
  return passage.deeds.length > known && shorten(battle, passage, kind)
    ? findOrAdd(battle, passage, heading)
    : reported;
}

/** Makes a round take in the one that follows it. */
export function absorbRound(battle: Battle, round: Round, next: Round): void {
  round.end = next.end;
  next.dealt.forEach((damage, faction) => (round.dealt[faction] += damage));
  for (const kind of REPORT_EVENT_KINDS) {
    const later = next.passages[kind];
    if (!later) continue;
    const passage = (round.passages[kind] ??= { grain: 0, deeds: [] });
    retell(battle, passage, Math.max(passage.grain, later.grain), [...passage.deeds, ...later.deeds]);
    shorten(battle, passage, kind);
  }
}
