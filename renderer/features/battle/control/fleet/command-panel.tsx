import { useEffect, type ReactNode } from 'react';
import { designName } from '../../../../../core/content/fits/designs';
import { grouped } from '../../../../../core/report/tally';
import { STANCES } from '../../../../../core/scenario/elements/objects';
import { conditionColor } from '../../../../canvas/colors';
import { doingOf, termsOf } from '../../panels/wording';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import {
  explainGroup,
  groupsWith,
  isHandedOver,
  labelOfGroup,
  whyUnplanned,
} from '../../../../services/battle/view/commanders';
import { HandedMark } from './handed-mark';
import { areHandedOver } from './handing-over';
import { openShipMenu } from './ship-menu';
import { KeyedButton } from '../keyed';
import { MOST_TRACKED, orderStance } from './orders';
import { pick, selected, SHIPS } from '../selecting/selection';
import { Choice, SelectionPanel } from './selection-panel';
import { useControl } from '../store';
import { shownBattle } from '../../../../services/battle/shown';
import { percentRoundedUp } from '../../../../../core/number-text';
import { prizeChoice } from './prizes';

/** More ships than this share a tile for each type. */
const MOST_TILES = 8;
const MOST_TYPES = 48;

const STANCE_OPTIONS = [
  ['balanced', 'Balanced', 'Turrets keep their own roles'],
  ['defensive', 'Defensive', 'Turrets shoot down missiles, and answer attackers'],
  ['aggressive', 'Aggressive', 'Turrets go for large ships and their priorities'],
] as const;

const HINTS = [
  ['Right-click', 'move, attack, guard, capture or dock'],
  ['Shift', 'queue'],
] as const;

function taskOf(battleView: BattleView, unit: number): string {
  const { orders } = battleView.roster[unit];
  const first = orders.at(0);
  const group = groupsWith(battleView, [unit]).at(0);
  if (group) return labelOfGroup(group).toLowerCase();
  if (!first) return doingOf(battleView, unit);
  const task = 'target' in first || 'at' in first ? `${first.tag} ${termsOf(battleView, first)}` : first.tag;
  return orders.length > 1 ? `${task}, ${orders.length - 1} more` : task;
}

function Tile({ battleView, ships }: { battleView: BattleView; ships: number[] }): ReactNode {
  const [first] = ships;
  const condition = ships.reduce((sum, unit) => sum + battleView.conditionOf(unit), 0) / ships.length;
  const type = designName(battleView.hullOf(first).type);
  const [name, detail] =
    ships.length > 1
      ? [type, `${ships.length} ships`]
      : [battleView.nameOf(first), taskOf(battleView, first)];
  return (
    <button
      className="ship-tile"
      title={`${type}, ${percentRoundedUp(condition)}. Click to select alone, or Shift-click to drop.`}
      onClick={({ shiftKey }) => pick(battleView, SHIPS, ships, shiftKey)}
      onContextMenu={(event) => openShipMenu(battleView, selected(battleView, SHIPS), event)}
    >
      <strong className="path">
        <HandedMark battleView={battleView} ships={ships} />
        {name}
      </strong>{' '}
      <span className="path faint">{detail}</span>
      <span
        className="condition"
        style={{ width: `${condition * 100}%`, background: conditionColor(condition) }}
      />
    </button>
  );
}

/** What the commander has the largest group of the selection doing, and why. */
function CommandersWord({ battleView, ships }: { battleView: BattleView; ships: number[] }): ReactNode {
  const handed = ships.filter((unit) => isHandedOver(battleView, unit));
  if (handed.length === 0) return null;
  const sentences = groupsWith(battleView, handed)
    .sort((a, b) => b.members.length - a.members.length)
    .map((group) => explainGroup(battleView, group));
  const [first = whyUnplanned(battleView, handed[0]), ...others] = new Set(sentences);
  return (
    <p className="commanders-word" role="note" aria-label="Commander" title={[first, ...others].join('\n')}>
      <HandedMark battleView={battleView} ships={handed} />
      <span className="path">{first}</span>
      {others.length > 0 && <span className="faint">and {others.length} more</span>}
    </p>
  );
}

export function CommandPanel({ battleView }: { battleView: BattleView }): ReactNode {
  useControl((state) => state.ships);
  const prizes = prizeChoice((state) => state.prizes);
  const keptRange = useControl((state) => state.keptRange);
  const ships = selected(battleView, SHIPS);
  const tracked = ships.slice(0, MOST_TRACKED).join();
  useEffect(() => {
    shownBattle()?.keepRecordsOf(tracked ? tracked.split(',').map(Number) : []);
    return () => shownBattle()?.keepRecordsOf([]);
  }, [tracked]);
  const { hull, stance } = battleView.frame.units;
  const tileOf = (unit: number): number => (ships.length > MOST_TILES ? hull[unit] : unit);
  const tiles = grouped(ships, tileOf);
  return (
    <SelectionPanel battleView={battleView} noun="ship" count={ships.length} hints={HINTS}>
      <div className="ship-tiles">
        {tiles.slice(0, MOST_TYPES).map((alike) => (
          <Tile key={tileOf(alike[0])} battleView={battleView} ships={alike} />
        ))}
        {tiles.length > MOST_TYPES && (
          <span className="faint">and {tiles.length - MOST_TYPES} more types</span>
        )}
      </div>
      <CommandersWord battleView={battleView} ships={ships} />
      <div className="selection-actions">
        <KeyedButton id="order-stop">Stop</KeyedButton>
        <KeyedButton id="order-hold">Hold</KeyedButton>
        <KeyedButton id="order-flee">Flee</KeyedButton>
        <KeyedButton id="hand-over">
          {areHandedOver(battleView, ships) ? 'Take back' : 'Hand over'}
        </KeyedButton>
        <KeyedButton id="next-range" repeats>
          Range: {keptRange ?? 'any'}
        </KeyedButton>
        <KeyedButton id="next-prizes" repeats>
          Capture: {prizes}
        </KeyedButton>
        <Choice
          label="Stance"
          options={STANCE_OPTIONS}
          values={ships.map((unit) => STANCES[stance[unit]])}
          onChoose={(value) => orderStance(battleView, value)}
        />
      </div>
    </SelectionPanel>
  );
}
