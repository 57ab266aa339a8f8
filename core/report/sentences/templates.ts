import { displayName } from '../../content/definitions/common';
import type { Manoeuvre } from '../../sim/events';
import { inTimes, inWords, type Cast } from '../cast';
import type { ReportEvent, ReportEventKind, Party } from '../chronicle/chronicle';
import { dealSentence } from './dealings';
import { figure, joined, listed, say, several, type Line } from '../document';
import { grouped, ranked, total } from '../tally';
import { missionSentence, objectiveSentence, paySentence, relationSentence, routSentence } from './turns';

/** How each kind of event is put into words. */

/** A party after some word, or nothing if it is nobody. */
function after(cast: Cast, word: string, party: Party): Line {
  return party.faction < 0 ? [] : say` ${word} ${cast.party(party)}`;
}

/** Those who each did the same thing once: "Vigil, Warden and 3 of Raiders' Jackal corvettes". */
function subjects(cast: Cast, events: ReportEvent[]): Line {
  return listed(
    events.map(({ who, count }) => cast.party(who, count)),
    5,
  );
}

/** The same without their faction, which the sentence names. */
function newcomers(cast: Cast, events: ReportEvent[]): Line[] {
  return events.map(({ who, count }) => (who.unit < 0 ? cast.some(who, count) : cast.party(who)));
}

function were(cast: Cast, parties: Party[], count = 2): string {
  return parties.length > 1 || (cast.soleUnit(parties[0]) < 0 && count > 1) ? 'were' : 'was';
}

function distinct(parties: Party[]): Party[] {
  return grouped(parties, (party) => JSON.stringify(party)).map(([party]) => party);
}

function names(cast: Cast, parties: Party[]): Line {
  return listed(
    distinct(parties).map((party) => cast.party(party)),
    5,
  );
}

const MOST_CLAUSES = 4;

/** "Vigil went for Carrion; Warden and Picket 1 for Red Maw", with the largest ships first. */
function pairings(
  cast: Cast,
  events: ReportEvent[],
  verb: string,
  word: string,
  who: (some: ReportEvent[]) => Line,
): Line {
  const bulk = ranked(events, (reported) => cast.battle.rules.hulls[reported.who.hull]?.health ?? 0);
  const groups = grouped(bulk, ({ whom }) => JSON.stringify(whom));
  const clauses = groups.slice(0, MOST_CLAUSES).map((some, i) => {
    const other = after(cast, word, some[0].whom);
    return say`${who(some)}${i === 0 || other.length === 0 ? ` ${verb}` : ''}${other}`;
  });
  return say`${joined(groups.length > MOST_CLAUSES ? [...clauses, 'and others likewise'] : clauses, '; ')}.`;
}

/** What a ship does, and the word that leads to the other unit. */
const MANOEUVRES: Record<Manoeuvre, [string, string]> = {
  attack: ['opened an attack', 'on'],
  move: ['got under way', 'for'],
  hold: ['held position', 'by'],
  guard: ['took up guard', 'over'],
  patrol: ['began to patrol', 'near'],
  flee: ['fled', 'from'],
  capture: ['closed in for a capture', 'of'],
  retreat: ['broke off and ran', 'from'],
  rally: ['rallied and turned back', 'against'],
  return: ['headed home', 'to'],
  trade: ['set out to trade', 'at'],
  collect: ['went to collect cargo', 'from'],
  dock: ['made for a berth', 'at'],
};

/** One mount says which it was. A whole type of ship says only which weapon. */
function meansOf(cast: Cast, { who, means }: ReportEvent): Line {
  const byWeapon = grouped(
    ranked(means, ({ amount }) => amount),
    ({ name }) => displayName(cast.gun(who.hull, name).weapon),
  );
  const weapons = byWeapon.map((mounts) => {
    const weapon = displayName(cast.gun(who.hull, mounts[0].name).weapon);
    const each = mounts.map(({ name, count }) => (means.length > 1 ? `${name} ×${figure(count)}` : name));
    return who.unit < 0 ? weapon : say`${weapon} (${listed(each)})`;
  });
  return means.length > 0 ? say` with ${listed(weapons)}` : [];
}

/** How much damage was done, and where if that is known. */
function harmOf({ places, amount }: ReportEvent): Line {
  if (places.length === 0) return say`, for ${amount} damage`;
  const sections = grouped(places, ({ name }) => name).map((shares) => {
    const { name } = shares[0];
    const modules = shares.filter(({ part }) => part).map(({ part }) => part);
    const within = modules.length > 0 ? say` (reaching ${listed(modules)})` : '';
    return say`${total(shares, ({ amount }) => amount)} to ${name ? `the ${name} section` : 'the shield'}${within}`;
  });
  return say`: ${listed(sections)}`;
}

export function hitSentence(cast: Cast, reported: ReportEvent): Line {
  const { who, whom, count } = reported;
  const target = whom.faction < 0 ? 'the enemy' : cast.party(whom);
  return say`${cast.party(who)} scored ${several(count, 'hit')} on ${target}${meansOf(cast, reported)}${harmOf(reported)}.`;
}

export function damageSentence(cast: Cast, reported: ReportEvent): Line {
  const { who, whom, what } = reported;
  const cause = what === 'debris' ? 'Debris' : cast.cause(what);
  return say`${cause}${after(cast, 'from', who)} hurt ${whom.faction < 0 ? 'others' : cast.party(whom)}${harmOf(reported)}.`;
}

function statusSentence(cast: Cast, events: ReportEvent[]): Line {
  const [{ what, whom }] = events;
  const who = subjects(cast, events);
  if (what === 'active') return say`${who} returned to action after repairs.`;
  if (what === 'escaped') return say`${who} escaped.`;
  if (what === 'surrendered') return say`${who} surrendered${after(cast, 'to', whom)}.`;
  if (whom.faction < 0)
    return say`${who} ${were(
      cast,
      events.map((reported) => reported.who),
      events[0].count,
    )} ${what === 'derelict' ? 'left derelict' : what}.`;
  return what === 'derelict'
    ? say`${cast.party(whom)} left ${who} derelict, with no crew alive.`
    : say`${cast.party(whom)} ${what} ${who}.`;
}

const BOARDING_ENDS: Partial<Record<string, string>> = {
  repelled: ' and was thrown back',
  'broken-off': ' and broke off',
};

function boardingSentence(cast: Cast, [{ who, whom, what }]: ReportEvent[]): Line {
  const [state, ...lost] = what.split(' ');
  const [boarders, defenders] = lost.map(Number);
  const toll =
    boarders + defenders > 0
      ? say`, at a cost of ${several(boarders, 'boarder')} and ${several(defenders, 'defender')}`
      : '';
  return say`${cast.party(who)} boarded ${whom.faction < 0 ? 'a hulk' : cast.party(whom)}${BOARDING_ENDS[state] ?? ''}${toll}.`;
}

function moduleSentence(cast: Cast, [{ who, count, amount, means }]: ReportEvent[]): Line {
  const names = means.map(
    ({ name, part, count }) =>
      (name.includes(part) ? name : `${name} (${part})`) + (count > 1 ? ` ×${count}` : ''),
  );
  const lost = who.unit < 0 ? several(count, 'module') : say`its ${listed(names)}`;
  return say`${cast.party(who)} lost ${lost}${amount > 0 ? say`, with ${amount} crew` : ''}.`;
}

/** "Vigil shot down three missiles and Warden another two." */
function tallies(cast: Cast, [first, ...rest]: ReportEvent[], verb: string, noun: string): Line {
  const others = rest.map(({ who, count }) => say`${cast.party(who)} another ${inWords(count)}`);
  return say`${listed([say`${cast.party(first.who)} ${verb} ${inWords(first.count)} ${noun}${first.count > 1 ? 's' : ''}`, ...others])}.`;
}

function carried(verb: string): Template {
  return {
    together: ({ who }) => [who],
    tell(cast, events) {
      const craft = events.map(({ whom, count }) =>
        cast.some(whom.faction < 0 ? events[0].who : whom, count),
      );
      return say`${cast.party(events[0].who)} ${verb} ${listed(craft)}.`;
    },
  };
}

interface Template {
  /** Events for which this is the same share a sentence. Without it, each has its own. */
  together?: (reported: ReportEvent) => unknown[];
  tell: (cast: Cast, events: ReportEvent[]) => Line;
}

const alike = ({ what, whom }: ReportEvent): unknown[] => [what, whom];

/** Hits and other damage are listed after a round's story, and messages are quoted. */
export const SENTENCE_TEMPLATES: Record<Exclude<ReportEventKind, 'hit' | 'damage' | 'message'>, Template> = {
  spawn: {
    together: ({ who }) => [who.faction],
    tell: (cast, events) =>
      say`${listed(newcomers(cast, events))} arrived for ${cast.faction(events[0].who.faction)}.`,
  },
  hostile: {
    tell: (cast, [{ who, whom }]) =>
      say`${cast.party(who)} broke the peace by opening fire${after(cast, 'on', whom)}.`,
  },
  manoeuvre: {
    together: ({ what, who }) => [what, who.faction],
    tell: (cast, events) =>
      pairings(cast, events, ...MANOEUVRES[events[0].what as Manoeuvre], (some) => subjects(cast, some)),
  },
  target: {
    together: ({ who }) => [who.faction],
    tell: (cast, events) =>
      pairings(cast, events, 'went', 'for', (some) =>
        names(
          cast,
          some.map(({ who }) => who),
        ),
      ),
  },
  launch: carried('launched'),
  recover: carried('took back'),
  ability: {
    together: ({ what, who }) => [what, who.faction],
    tell(cast, events) {
      const users = distinct(events.map(({ who }) => who));
      const targets = events.map(({ whom }) => whom).filter(({ faction }) => faction >= 0);
      const uses = total(events, ({ count }) => count);
      const on = targets.length > 0 ? say` on ${names(cast, targets)}` : '';
      return say`${names(cast, users)} used ${cast.cause(events[0].what)}${uses > users.length ? inTimes(uses) : ''}${on}.`;
    },
  },
  perk: {
    together: ({ what }) => [what],
    tell(cast, events) {
      const name = cast.cause(events[0].what, 'perks');
      const state =
        /^\w+(ed|ing)$/.test(name) && !/speed$/i.test(name) ? name.toLowerCase() : `under ${name}`;
      const parties = events.map(({ who }) => who);
      const some = parties[0].unit < 0 && cast.soleUnit(parties[0]) < 0 ? 'some of ' : '';
      return say`${some}${names(cast, parties)} ${were(cast, parties)} ${state}.`;
    },
  },
  intercept: {
    together: () => [],
    tell: (cast, events) => tallies(cast, events, 'shot down', 'missile'),
  },
  mine: {
    together: ({ what }) => [what],
    tell: (cast, events) => tallies(cast, events, events[0].what === 'swept' ? 'swept' : 'set off', 'mine'),
  },
  module: { tell: moduleSentence },
  surrender: {
    together: alike,
    tell(cast, events) {
      const { faction } = events[0].whom;
      return say`${subjects(cast, events)} offered to surrender, but ${faction < 0 ? 'the enemy' : cast.faction(faction)} gave no quarter.`;
    },
  },
  status: { together: alike, tell: statusSentence },
  boarding: { tell: boardingSentence },
  capture: {
    together: ({ who, what }) => [who, what],
    tell(cast, events) {
      const from = cast.battle.rules.factionNumbers.get(events[0].what) ?? 0;
      const prizes = events.map(({ whom, count }) =>
        whom.unit < 0 ? cast.some({ ...whom, faction: from }, count) : cast.unit(whom.unit, from),
      );
      return say`${cast.party(events[0].who)} captured ${listed(prizes)} from ${cast.faction(from)}.`;
    },
  },
  defect: {
    together: ({ what }) => [what],
    tell(cast, events) {
      const [from, to] = events[0].what.split(' ').map((id) => cast.factionWithId(id));
      return say`${listed(newcomers(cast, events))} went over from ${from} to ${to}.`;
    },
  },
  despawn: {
    together: () => [],
    tell: (cast, events) => say`${subjects(cast, events)} withdrew from the battle.`,
  },
  relation: { tell: relationSentence },
  rout: { tell: routSentence },
  pay: { tell: paySentence },
  deal: { tell: dealSentence },
  objective: { tell: objectiveSentence },
  'mission-start': { tell: missionSentence('began') },
  'mission-end': { tell: missionSentence('ended') },
};
