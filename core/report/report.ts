import { TICKS_PER_SECOND } from '../sim/clock';
import { account } from './chapters/account';
import { Cast, timeOf } from './cast';
import type { Chronicler } from './chronicle/chronicler';
import { block, headed, percentOfWhole, say, several, tableOf, type Block, type Report } from './document';
import { initialTargeting, orderOfBattle, sides } from './chapters/forces';
import { gunnery } from './chapters/gunnery';
import { turningPoints, weaponsAndFits } from './chapters/weapons-and-fits';
import { losses } from './chapters/losses';
import { isScored, stateInWords } from './summary/objectives';
import { headline, summarise, type Summary } from './summary/summary';
import { ranked, total } from './tally';
import { sampleOf } from './chronicle/timeline';
import { scoreOf } from './weapon-records';
import { tradeChapter } from './chapters/trade';

const MOST_SHEETS = 2000;

function factionTable(cast: Cast): Block[] {
  const { firstFaction, faction: owner } = cast.battle.units;
  const isCraft = (unit: number): boolean => cast.battle.units.carrier[unit] >= 0;
  const [fleet, craft] = [cast.units.filter((unit) => !isCraft(unit)), cast.units.filter(isCraft)];
  const prizes = fleet.filter((unit) => cast.fate(unit) === 'captured');
  const withdrawn = fleet.filter((unit) => cast.fate(unit) === 'withdrawn');
  const services = cast.chronicle.careers.flatMap((career) => career.services);
  const head = [
    'Faction',
    'Units',
    'Still active',
    'Escaped',
    ...(withdrawn.length > 0 ? ['Withdrawn'] : []),
    'Lost',
    ...(prizes.length > 0 ? ['Prizes taken'] : []),
    ...(craft.length > 0 ? ['Craft launched'] : []),
    'Damage dealt',
    'Accuracy',
  ];
  return tableOf(head, 1, cast.factions, (faction) => {
    const own = fleet.filter((unit) => firstFaction[unit] === faction);
    const { shots, hits } = scoreOf(services.filter((service) => service.faction === faction));
    return [
      cast.faction(faction),
      own.length,
      own.filter((unit) => cast.fate(unit) === 'active').length,
      own.filter((unit) => cast.fate(unit) === 'escaped').length,
      ...(withdrawn.length > 0 ? [withdrawn.filter((unit) => firstFaction[unit] === faction).length] : []),
      own.filter((unit) => cast.isLost(unit)).length,
      ...(prizes.length > 0 ? [prizes.filter((unit) => owner[unit] === faction).length] : []),
      ...(craft.length > 0 ? [craft.filter((unit) => firstFaction[unit] === faction).length] : []),
      total(cast.chronicle.rounds, ({ dealt }) => dealt[faction]),
      percentOfWhole(hits, shots),
    ];
  });
}

function honours(cast: Cast): Block[] {
  const { damageDealt, hull } = cast.battle.units;
  const [best] = ranked(cast.units, (unit) => damageDealt[unit]);
  if (!(damageDealt[best] > 0)) return [];
  const end = cast.isLost(best) ? ', but was lost' : '';
  return [
    block(
      'text',
      say`The ${cast.kind(hull[best])} ${cast.unit(best)} dealt the most damage, ${damageDealt[best]}${end}.`,
    ),
  ];
}

function strengthChart(cast: Cast): Block[] {
  const { battle, chronicle } = cast;
  if (battle.state.tick === 0) return [];
  const samples = [...chronicle.samples.filter(({ tick }) => tick < battle.state.tick), sampleOf(battle)];
  const series = cast.factions
    .map((faction) => ({
      name: cast.factionName(faction),
      faction,
      values: samples.map(({ strength }) => strength[faction]),
    }))
    .filter(({ values }) => values.some((value) => value > 0));
  if (series.length === 0) return [];
  const every = several(chronicle.ticksPerSample / TICKS_PER_SECOND, 'second').replace(/^1 /, '');
  return [
    { kind: 'chart', seconds: samples.map(({ tick }) => tick / TICKS_PER_SECOND), series },
    block('note', `The health and armor of each faction’s active units, taken every ${every}.`),
  ];
}

function objectives(summary: Summary): Block[] {
  const scored = isScored(summary);
  const head = ['Objective', 'Kind', 'State', ...(scored ? ['Points'] : [])];
  return [
    ...tableOf(
      head,
      3,
      summary.objectives.filter(({ known }) => known),
      ({ text, kind, state, reason, score }) => [
        text.replace(/\.$/, ''),
        kind,
        stateInWords(state, summary.outcome !== 'unfinished', reason),
        ...(scored ? [state === 'complete' ? score : '–'] : []),
      ],
    ),
    ...(scored ? [block('text', say`Score: ${summary.score}.`)] : []),
  ];
}

function outcome(cast: Cast, summary: Summary): Block[] {
  const { reason, seed, hash } = summary;
  const { state, mods } = cast.battle;
  const reached = (tick: number | undefined, limit: string): Block[] =>
    tick === undefined ? [] : [block('text', `At ${timeOf(tick)} the battle reached the limit on ${limit}.`)];
  const active = mods.map(({ id, version }) => `${id} ${version}`.trim()).join(', ') || 'none';
  return [
    block('text', reason),
    ...reached(state.crowdedAt, 'live units, so hangars or spawns had to wait for room'),
    ...reached(state.heldFireAt, 'shots in flight, so guns had to wait'),
    ...factionTable(cast),
    ...honours(cast),
    ...objectives(summary),
    ...headed('Turning points', turningPoints(cast)),
    ...headed('Strength over time', strengthChart(cast)),
    ...headed('Who attacked whom', sides(cast)),
    block('note', `Active mods: ${active}. Seed ${seed}, hash ${hash}.`),
  ];
}

/** The report of a battle as it stands. */
export function reportOf({ battle, chronicle }: Chronicler, mostSheets = MOST_SHEETS): Report {
  const cast = new Cast(battle, chronicle);
  const summary = summarise(battle);
  return {
    title: summary.title,
    headline: headline(summary),
    colors: summary.factions.map(({ color }) => color),
    chapters: [
      { title: 'Outcome', blocks: outcome(cast, summary) },
      { title: 'Order of battle', blocks: orderOfBattle(cast) },
      { title: 'Initial targeting', blocks: initialTargeting(cast) },
      { title: 'The battle', blocks: account(cast) },
      { title: 'Trade', blocks: tradeChapter(cast) },
      { title: 'Damage and accuracy', blocks: gunnery(cast) },
      { title: 'Weapons and fits', blocks: weaponsAndFits(cast) },
      { title: 'Losses', blocks: losses(cast, mostSheets) },
    ].filter(({ blocks }) => blocks.length > 0),
  };
}
