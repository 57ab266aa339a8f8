import { boxAround, centreOf, type Circle } from '../../../../../core/math/vector';
import { isActive } from '../../../../../core/sim/battle';
import { fit } from '../../../../canvas/camera';
import type { Hand } from '../../../../canvas/navigation';
import { inspect } from '../../playback';
import type { Showing } from '../../battle-view';
import { battleCamera, setFollowing } from '../../store';
import { unitAt } from './picking';
import { useControl, type Selection } from '../store';
import { circleOfMount, gunOn, mountAt, mountsOf, placeOf } from '../weapons/turrets';

/** A kind of thing that the player selects. Boxes, clicks and control groups work alike on each. */
export interface Selectable {
  key: keyof Selection;
  /** Whether it takes the player's orders just now. */
  obeys(showing: Showing, row: number): boolean;
  /** Those on one unit. */
  on(showing: Showing, unit: number): number[];
  /** What a click means. */
  under(showing: Showing, hand: Hand): number[];
  circleOf(showing: Showing, row: number): Circle;
  /** A double click takes all in view that are of one type. */
  typeOf(showing: Showing, row: number): unknown;
  /** A box takes the lesser ones only when it holds no others. */
  isLesser(showing: Showing, row: number): boolean;
  /** With Alt, a box takes only the idle. */
  isIdle?(showing: Showing, row: number): boolean;
  /** A click on a unit that catches nothing. Without this, it opens the unit's card. */
  clickHull?(showing: Showing, unit: number): void;
}

function isCommanded({ frame, rules }: Showing, unit: number): boolean {
  return unit < frame.units.count && isActive(frame, unit) && frame.units.faction[unit] === rules.player;
}

export const SHIPS: Selectable = {
  key: 'ships',
  obeys: isCommanded,
  on: (_, unit) => [unit],
  under: (showing, hand) => [unitAt(showing, hand) ?? []].flat(),
  circleOf: (showing, unit) => showing.circleOf(unit),
  typeOf: (showing, unit) => showing.hullOf(unit),
  isLesser: (showing, unit) => !showing.hullOf(unit).mobile || showing.frame.units.carrier[unit] >= 0,
};

export const TURRETS: Selectable = {
  key: 'turrets',
  obeys: (showing, mount) =>
    mount < showing.frame.mounts.count &&
    showing.frame.mounts.working[mount] === 1 &&
    isCommanded(showing, placeOf(showing, mount).unit),
  on: mountsOf,
  under(showing, hand) {
    const mount = mountAt(showing, hand);
    return mount === undefined
      ? SHIPS.under(showing, hand).flatMap((unit) => mountsOf(showing, unit))
      : [mount];
  },
  circleOf: circleOfMount,
  typeOf: (showing, mount) => gunOn(showing, mount).weapon,
  isLesser: (showing, mount) => gunOn(showing, mount).fixed,
};

export function obeying(showing: Showing, kind: Selectable, rows: readonly number[]): number[] {
  return rows.filter((row) => kind.obeys(showing, row));
}

export function selected(showing: Showing, kind: Selectable): number[] {
  return obeying(showing, kind, useControl.getState()[kind.key]);
}

/** All of a kind that the player has. */
export function everyOwn(showing: Showing, kind: Selectable): number[] {
  const own = obeying(showing, SHIPS, showing.present);
  return obeying(
    showing,
    kind,
    own.flatMap((unit) => kind.on(showing, unit)),
  );
}

export function preferred(showing: Showing, kind: Selectable, rows: number[]): number[] {
  const greater = rows.filter((row) => !kind.isLesser(showing, row));
  return greater.length > 0 ? greater : rows;
}

/** A ship that is selected alone shows its card too. */
export function select(kind: Selectable, rows: readonly number[]): void {
  const distinct = [...new Set(rows)];
  useControl.setState({ [kind.key]: distinct });
  inspect(kind === SHIPS && distinct.length === 1 ? distinct[0] : undefined);
}

/** A click selects some alone. With Shift it adds them, or drops them if they were all selected. */
export function pick(showing: Showing, kind: Selectable, rows: readonly number[], shift: boolean): void {
  const kept = new Set(shift ? selected(showing, kind) : []);
  const drops = rows.every((row) => kept.has(row));
  for (const row of rows) {
    if (drops) kept.delete(row);
    else kept.add(row);
  }
  select(kind, [...kept]);
}

const METRES_AROUND = 150;
/** The share of its height that a view of the selection adds below it, where the panel covers the table. */
const UNDER_THE_PANEL = 0.35;

export function lookAtSelection(showing: Showing, kind: Selectable, how: 'centre' | 'zoom'): void {
  const circles = selected(showing, kind).map((row) => kind.circleOf(showing, row));
  const box = boxAround(circles.map((circle) => ({ ...circle, radius: circle.radius + METRES_AROUND })));
  if (!box) return;
  setFollowing(false);
  if (how === 'zoom')
    fit(battleCamera, { ...box, bottom: box.bottom + (box.bottom - box.top) * UNDER_THE_PANEL });
  else battleCamera.setState(centreOf(box));
}
