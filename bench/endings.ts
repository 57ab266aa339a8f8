import { resolve } from 'node:path';
import type { Catalog } from '../core/content/catalog';
import { quantile } from '../core/lab/statistics';
import type { CommanderLevel } from '../core/scenario/elements/objects';
import { generateSkirmish } from '../core/scenario/generators/skirmish';
import { SETUPS, USUAL_SKIRMISH, type SetupName } from '../core/scenario/generators/skirmish-terms';
import { viewScenario } from '../core/scenario/view';
import type { Battle } from '../core/sim/battle';
import { TICK } from '../core/sim/clock';
import { withCommanders } from '../core/sim/commander/appoint';
import type { BattleEvent } from '../core/sim/events';
import { setUp } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';
import { newDocument, newElement as tag } from '../core/xml/edit';
import type { XmlElement } from '../core/xml/tree';
import { loadMods } from '../host/mods/library';
import { ModReader } from '../host/mods/reader';
import { printTable } from './measure';

/** The rules were tuned on seeds under 1,000. Each twelve in a row have every set-up at every budget. */
const FIRST_SEED = 70_001;
const SKIRMISHES = 240;
const BUDGETS = [800, 1200, 1900];
const SETUP_NAMES = Object.keys(SETUPS) as SetupName[];
const LEVELS: CommanderLevel[] = ['none', 'veteran'];
const LONGEST_TAIL = 25;

const setupOf = (seed: number): SetupName => SETUP_NAMES[seed % SETUP_NAMES.length];

/** A trigger that never fires. It asks about every unit of a faction, so none of them may rout. */
function noRoutFor(faction: string): XmlElement {
  return tag('trigger', {}, [
    tag('when', {}, [tag('count', { faction, 'at-least': 1e6 })]),
    tag('do', {}, [tag('message', { text: 'Never' })]),
  ]);
}

function skirmishOf(catalog: Catalog, seed: number, level: CommanderLevel, mayRout = true): Battle {
  const setup = setupOf(seed);
  // The smallest budget would not pay for a base.
  const points = BUDGETS[seed % BUDGETS.length] * (setup === 'base-assault' ? 2 : 1);
  const { document, sides } = generateSkirmish(catalog, { ...USUAL_SKIRMISH, seed, points, setup });
  const { root } = document;
  const children = [...root.children, ...(mayRout ? [] : sides.map(({ id }) => noRoutFor(id)))];
  const view = viewScenario(newDocument('', { ...root, children }), { catalog });
  const levels = Object.fromEntries(sides.map(({ id }) => [id, level]));
  return startBattle(withCommanders(setUp(view), levels), []);
}

interface Ending {
  /** Seconds from 95% of the damage to the end. */
  tail: number;
  outcome: string;
  hasRout: boolean;
}

function endingOf(battle: Battle): Ending {
  const totals: number[] = [];
  let [damage, hasRout] = [0, false];
  while (!battle.state.result) {
    const events: BattleEvent[] = (battle.events = []);
    step(battle);
    for (const event of events) {
      if ('damage' in event && !event.target.startsWith('shot:')) damage += event.damage;
      hasRout ||= event.type === 'rout';
    }
    totals.push(damage);
  }
  const tail = totals.filter((total) => total >= 0.95 * damage).length * TICK;
  return { tail, outcome: battle.state.result.outcome, hasRout };
}

interface Pair {
  seed: number;
  routing: Ending;
  standing: Ending;
}

function rowOf(name: string, pairs: readonly Pair[]): string[] {
  const share = (holds: (pair: Pair) => boolean): string =>
    `${((100 * pairs.filter(holds).length) / pairs.length).toFixed(1)}%`;
  const tails = pairs.map(({ routing }) => routing.tail).sort((a, b) => a - b);
  return [
    name,
    `${pairs.length}`,
    share(({ routing }) => routing.tail <= LONGEST_TAIL),
    ...[0.5, 0.95, 1].map((part) => `${quantile(tails, part).toFixed(0)} s`),
    share(({ standing }) => standing.tail <= LONGEST_TAIL),
    share(({ routing, standing }) => routing.outcome !== standing.outcome),
  ];
}

export async function benchEndings(): Promise<void> {
  const reader = new ModReader();
  const { catalog } = await loadMods(reader, await reader.headers([resolve('mods')]), ['core']);
  for (const level of LEVELS) {
    const pairs = Array.from({ length: SKIRMISHES }, (_, i): Pair => {
      const seed = FIRST_SEED + i;
      const routing = endingOf(skirmishOf(catalog, seed, level));
      return {
        seed,
        routing,
        standing: routing.hasRout ? endingOf(skirmishOf(catalog, seed, level, false)) : routing,
      };
    });
    printTable(
      `Endings, with the commander "${level}": the time from 95% of the damage to the end. The goal is at most ${LONGEST_TAIL} s in 95%.`,
      [
        [
          'Set-up',
          'Battles',
          'In time',
          'Median',
          '95th percentile',
          'Longest',
          'In time with no rout',
          'Other outcome',
        ],
        ...SETUP_NAMES.map((name) =>
          rowOf(
            SETUPS[name].label,
            pairs.filter(({ seed }) => setupOf(seed) === name),
          ),
        ),
        rowOf('All', pairs),
      ],
    );
  }
}
