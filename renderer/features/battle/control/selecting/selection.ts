import { boxAround, centreOf, type Box, type Circle } from '../../../../../core/math/vector';
import { isActive } from '../../../../../core/sim/battle';
import { fit } from '../../../../canvas/camera';
import type { Hand } from '../../../../canvas/navigation';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { unitAt } from './picking';
import { useControl, type Selection } from '../store';
import { circleOfMount, gunOn, mountAt, mountRowsOf, unitAndGunOf } from '../weapons/turrets';
import { battleCamera, inspectUnit, setFollowing } from '../../../../services/battle/shown';

/** A kind of thing that the player selects. Boxes, clicks and control groups work alike on each. */
export interface Selectable {
  key: keyof Selection;
  /** Whether it takes the player's orders just now. */
  obeys(battleView: BattleView, row: number): boolean;
  /** Those on one unit. */
  on(battleView: BattleView, unit: number): number[];
  /** What a click means. */
  under(battleView: BattleView, hand: Hand): number[];
  circleOf(battleView: BattleView, row: number): Circle;
  /** A double click takes all in view that are of one type. */
  typeOf(battleView: BattleView, row: number): unknown;
  /** A box takes the lesser ones only when it holds no others. */
  isLesser(battleView: BattleView, row: number): boolean;
  /** With Alt, a box takes only the idle. */
  isIdle?(battleView: BattleView, row: number): boolean;
  /** A click on a unit that catches nothing. Without this, it opens the unit's card. */
  clickHull?(battleView: BattleView, unit: number): void;
}

function isCommanded({ frame, rules }: BattleView, unit: number): boolean {
  return unit < frame.units.count && isActive(frame, unit) && frame.units.faction[unit] === rules.player;
}

export const SHIPS: Selectable = {
  key: 'ships',
  obeys: isCommanded,
  on: (_, unit) => [unit],
  under: (battleView, hand) => [unitAt(battleView, hand) ?? []].flat(),
  circleOf: (battleView, unit) => battleView.circleOf(unit),
  typeOf: (battleView, unit) => battleView.hullOf(unit),
  isLesser: (battleView, unit) =>
    !battleView.hullOf(unit).mobile || battleView.frame.units.carrier[unit] >= 0,
};

export const TURRETS: Selectable = {
  key: 'turrets',
  obeys: (battleView, mount) =>
    mount < battleView.frame.mounts.count &&
    battleView.frame.mounts.working[mount] === 1 &&
    isCommanded(battleView, unitAndGunOf(battleView, mount).unit),
  on: mountRowsOf,
  under(battleView, hand) {
    const mount = mountAt(battleView, hand);
    return mount === undefined
      ? SHIPS.under(battleView, hand).flatMap((unit) => mountRowsOf(battleView, unit))
      : [mount];
  },
  circleOf: circleOfMount,
  typeOf: (battleView, mount) => gunOn(battleView, mount).weapon,
  isLesser: (battleView, mount) => gunOn(battleView, mount).fixed,
};

export function obeying(battleView: BattleView, kind: Selectable, rows: readonly number[]): number[] {
  return rows.filter((row) => kind.obeys(battleView, row));
}

export function selected(battleView: BattleView, kind: Selectable): number[] {
  return obeying(battleView, kind, useControl.getState()[kind.key]);
}

/** All of a kind that the player has. */
export function everyOwn(battleView: BattleView, kind: Selectable): number[] {
  const own = obeying(battleView, SHIPS, battleView.present);
  return obeying(
    battleView,
    kind,
    own.flatMap((unit) => kind.on(battleView, unit)),
  );
}

export function preferred(battleView: BattleView, kind: Selectable, rows: number[]): number[] {
  const greater = rows.filter((row) => !kind.isLesser(battleView, row));
  return greater.length > 0 ? greater : rows;
}

/** A ship that is selected alone shows its card too. */
export function selectRows(kind: Selectable, rows: readonly number[]): void {
  const distinct = [...new Set(rows)];
  useControl.setState({ [kind.key]: distinct });
  inspectUnit(kind === SHIPS && distinct.length === 1 ? distinct[0] : undefined);
}

/** A click selects some alone. With Shift it adds them, or drops them if they were all selected. */
export function pick(
  battleView: BattleView,
  kind: Selectable,
  rows: readonly number[],
  shift: boolean,
): void {
  const kept = new Set(shift ? selected(battleView, kind) : []);
  const drops = rows.every((row) => kept.has(row));
  for (const row of rows) {
    if (drops) kept.delete(row);
    else kept.add(row);
  }
  selectRows(kind, [...kept]);
}

const METRES_AROUND = 150;
/** The share of its height that a view of the selection adds below it, where the panel covers the table. */
const UNDER_THE_PANEL = 0.35;

export function zoomAbovePanel(box: Box): void {
  setFollowing(false);
  fit(battleCamera, { ...box, bottom: box.bottom + (box.bottom - box.top) * UNDER_THE_PANEL });
}

export function lookAtSelection(battleView: BattleView, kind: Selectable, how: 'centre' | 'zoom'): void {
  const circles = selected(battleView, kind).map((row) => kind.circleOf(battleView, row));
  const box = boxAround(circles.map((circle) => ({ ...circle, radius: circle.radius + METRES_AROUND })));
  if (!box) return;
  if (how === 'zoom') return zoomAbovePanel(box);
  setFollowing(false);
  battleCamera.setState(centreOf(box));
}
