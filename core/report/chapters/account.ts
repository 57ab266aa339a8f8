import { capitalised } from '../../capitalised';
import { hullOfUnit } from '../../sim/battle';
import { DESTROYED } from '../../sim/state';
import { timeOf, type Cast } from '../cast';
import {
  REPORT_EVENT_KINDS,
  type ReportEvent,
  type ReportEventKind,
  type Round,
  type Sample,
} from '../chronicle/chronicle';
import { isSameParty } from '../chronicle/report-events';
import { block, figure, joined, listed, say, several, type Block, type Line } from '../document';
import { chainSentence, greatestChains } from '../sentences/death-blasts';
import { damageSentence, hitSentence, SENTENCE_TEMPLATES } from '../sentences/templates';
import { grouped, ranked, total } from '../tally';
import { MOST_ROUNDS, sampleOf, TICKS_PER_ROUND } from '../chronicle/timeline';

const MOST_SENTENCES = 60;
const MOST_CHAINS = 3;
/** Longer lists of hits are folded away. */
const MOST_HITS_IN_VIEW = 4;
/** A side has the better of a round when it deals this many times the damage of the next. */
const UPPER_HAND = 1.3;

/** A round, or several in which nothing happened, between two samples. */
interface Stretch {
  round: Round;
  start: Sample;
  end: Sample;
}

/** A round's paragraphs tell where ships went, what their captains did, and what came of it. */
const PARAGRAPHS: ReportEventKind[][] = [
  ['mission-start', 'spawn', 'relation', 'defect', 'hostile', 'manoeuvre', 'target', 'launch', 'recover'],
  ['ability', 'perk', 'intercept', 'mine', 'deal'],
  [
    'module',
    'rout',
    'surrender',
    'status',
    'boarding',
    'capture',
    'despawn',
    'objective',
    'pay',
    'mission-end',
  ],
];

interface Told {
  tick: number;
  kind: ReportEventKind;
  line: Line;
}

/** A name keeps the case that it was given. */
function asSentence([first, ...rest]: Line): Line {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

function eventsOf(round: Round, kind: ReportEventKind): ReportEvent[] {
  return round.passages[kind]?.deeds ?? [];
}

/** A ship's last choice of target in a round is news, unless an order has told it or it is among crowds. */
function newTargets(round: Round): ReportEvent[] {
  const ordered = eventsOf(round, 'manoeuvre').filter(({ what }) => what === 'attack');
  return grouped(eventsOf(round, 'target'), ({ who }) => JSON.stringify(who))
    .flatMap((choices) => choices.slice(-1))
    .filter(
      ({ who, whom }) =>
        (who.unit >= 0 || whom.unit >= 0) && !ordered.some((order) => isSameParty(order.who, who)),
    );
}

/** What happened besides the hits, in the order in which it began. */
function storyOf(cast: Cast, round: Round): Block[] {
  const told = REPORT_EVENT_KINDS.flatMap((kind): Told[] => {
    const events = kind === 'target' ? newTargets(round) : eventsOf(round, kind);
    if (kind === 'hit' || kind === 'damage') return [];
    if (kind === 'message')
      return events.map(({ tick, who, what }) => ({
        tick,
        line: who.faction < 0 ? [what] : asSentence(say`${cast.party(who)}: ${what}`),
        kind,
      }));
    const { together, tell } = SENTENCE_TEMPLATES[kind];
    const groups = together
      ? grouped(events, (reported) => JSON.stringify(together(reported)))
      : events.map((reported) => [reported]);
    return groups.map((group) => ({ tick: group[0].tick, line: asSentence(tell(cast, group)), kind }));
  }).sort((a, b) => a.tick - b.tick);

  const blocks: Block[] = [];
  const waiting: Told[] = [];
  const close = (): void => {
    const since = waiting.splice(0);
    for (const kinds of PARAGRAPHS) {
      const lines = since.filter(({ kind }) => kinds.includes(kind)).map(({ line }) => line);
      if (lines.length > 0) blocks.push(block('text', joined(lines, ' ')));
    }
  };
  for (const each of told.slice(0, MOST_SENTENCES)) {
    if (each.kind !== 'message') waiting.push(each);
    else {
      close();
      blocks.push(block('quote', each.line));
    }
  }
  close();
  if (told.length > MOST_SENTENCES)
    blocks.push(block('note', say`${told.length - MOST_SENTENCES} more events are left out.`));
  return blocks;
}

function distance(metres: number): string {
  return metres < 995 ? `${figure(Math.round(metres / 10) * 10)} m` : `${(metres / 1000).toFixed(1)} km`;
}

function rangeSentence({ round, start, end }: Stretch): Line[] {
  if (end.gap < 0) return [];
  const gap = distance(end.gap);
  const hasMoved = Math.abs(end.gap - start.gap) > Math.max(200, start.gap / 10);
  if (start.gap >= 0 && hasMoved)
    return [say`The range ${end.gap < start.gap ? 'closed' : 'opened'} to ${gap}.`];
  return round.passages.hit ? [] : [say`The nearest enemies stood ${gap} apart.`];
}

/** Who had the better of the shooting. The wording goes round, so that it does not tire. */
function exchangeSentence(cast: Cast, { dealt, from }: Round): Line[] {
  const [first, ...rest] = ranked(
    cast.factions.filter((each) => dealt[each] > 0),
    (each) => dealt[each],
  );
  if (first === undefined) return [];
  const leader = cast.faction(first);
  if (rest.length === 0) return [say`${leader} dealt ${dealt[first]} damage, unanswered.`];
  const others = listed(rest.map((each) => say`${dealt[each]} from ${cast.faction(each)}`));
  const turn = (from / TICKS_PER_ROUND) % 3;
  if (dealt[first] < dealt[rest[0]] * UPPER_HAND) {
    const lead = ['The exchange was even', 'There was little in it', 'Blow answered blow'][turn];
    return [say`${lead}: ${dealt[first]} damage from ${leader}, against ${others}.`];
  }
  const lead = ['had the better of it', 'hit hardest', 'had the upper hand'][turn];
  return [say`${leader} ${lead}, with ${dealt[first]} damage against ${others}.`];
}

/** Where losses are told by type, the greatest named ships among them still get a word. */
function mourned(cast: Cast, { round, start, end }: Stretch): Line[] {
  const { battle } = cast;
  const { lostAt, status } = battle.units;
  if (!round.passages.status?.grain) return [];
  const told = new Set(eventsOf(round, 'status').map(({ who }) => who.unit));
  const lost = cast.units.filter(
    (unit) =>
      status[unit] === DESTROYED &&
      lostAt[unit] > start.tick &&
      lostAt[unit] <= end.tick &&
      battle.state.roster[unit].name &&
      !told.has(unit),
  );
  const names = ranked(lost, (unit) => hullOfUnit(battle, unit).health).map((unit) => cast.unit(unit));
  return lost.length > 0
    ? [say`Among the destroyed ${lost.length > 1 ? 'were' : 'was'} ${listed(names, 5)}.`]
    : [];
}

function standing(cast: Cast, { round, start, end }: Stretch): Line[] {
  const { status, capture, defect, despawn } = round.passages;
  if (!(status ?? capture ?? defect ?? despawn)) return [];
  const counts = cast.factions
    .filter((each) => start.active[each] + end.active[each] > 0)
    .map(
      (each, i) =>
        say`${cast.faction(each)} with ${i > 0 ? end.active[each] : several(end.active[each], 'active unit')}`,
    );
  return [say`That left ${listed(counts)}.`];
}

function hitsOf(cast: Cast, round: Round): Block[] {
  const [hits, others] = (['hit', 'damage'] as const).map((kind) =>
    ranked(eventsOf(round, kind), ({ amount }) => amount),
  );
  const lines = [
    ...hits.map((reported) => asSentence(hitSentence(cast, reported))),
    ...others.map((reported) => asSentence(damageSentence(cast, reported))),
  ];
  if (lines.length === 0) return [];
  const list: Block = { kind: 'list', lines };
  if (lines.length <= MOST_HITS_IN_VIEW) return [list];
  const sum = (events: ReportEvent[]): number => total(events, ({ amount }) => amount);
  const besides = others.length > 0 ? say`, and ${sum(others)} from other causes` : '';
  const line = say`${several(
    total(hits, ({ count }) => count),
    'hit',
  )} for ${sum(hits)} damage${besides}`;
  return [{ kind: 'fold', line, blocks: [list] }];
}

function tellStretch(cast: Cast, stretch: Stretch): Block[] {
  const { round, start, end } = stretch;
  const [first, last] = [start.tick + 1, end.tick].map((tick) => Math.ceil(tick / TICKS_PER_ROUND));
  const name = first === last ? `Round ${first}` : `Rounds ${first} to ${last}`;
  const closing = [
    ...mourned(cast, stretch),
    ...greatestChains(cast, MOST_CHAINS, start.tick, end.tick).map((chain) => chainSentence(cast, chain)),
    ...rangeSentence(stretch),
    ...exchangeSentence(cast, round),
    ...standing(cast, stretch),
  ];
  const blocks = [
    ...storyOf(cast, round),
    ...(closing.length > 0 ? [block('text', joined(closing, ' '))] : []),
    ...hitsOf(cast, round),
  ];
  return [
    block('heading', `${name} · ${timeOf(start.tick)} to ${timeOf(end.tick)}`),
    ...(blocks.length > 0 ? blocks : [block('text', 'All was quiet.')]),
  ];
}

function stretchesOf({ battle, chronicle }: Cast): Stretch[] {
  const isQuiet = ({ passages }: Round): boolean => Object.keys(passages).length === 0;
  const stretches: Stretch[] = [];
  for (const round of chronicle.rounds) {
    const end = round.end ?? sampleOf(battle);
    const last = stretches.at(-1);
    if (last && isQuiet(last.round) && isQuiet(round)) last.end = end;
    else stretches.push({ round, start: last?.end ?? chronicle.samples[0], end });
  }
  return stretches;
}

function summarised({ battle, chronicle: { rounds } }: Cast): Block[] {
  const busy = rounds.filter(({ passages }) =>
    REPORT_EVENT_KINDS.some((kind) => kind !== 'target' && passages[kind]?.grain),
  );
  const notes = [
    battle.state.tick > MOST_ROUNDS * TICKS_PER_ROUND &&
      `The battle was long, so neighbouring rounds are merged to keep ${MOST_ROUNDS}, the quietest first.`,
    busy.length > 0 &&
      `In ${busy.length} of ${several(rounds.length, 'round')} too much happened to tell ship by ship, so ships are summarised by type or by faction. The totals leave nothing out.`,
  ];
  return notes.flatMap((note) => (note ? [block('note', note)] : []));
}

export function account(cast: Cast): Block[] {
  const { result, tick } = cast.battle.state;
  return [
    ...summarised(cast),
    ...stretchesOf(cast).flatMap((stretch) => tellStretch(cast, stretch)),
    block(
      'text',
      result
        ? `The battle ended at ${timeOf(tick)}. ${result.reason}`
        : `At ${timeOf(tick)} the battle is still going on.`,
    ),
  ];
}
