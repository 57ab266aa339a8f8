import { displayName } from '../../../../core/content/definitions/common';
import type { Point } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import { placeOfModule, SHIELD_REACH } from '../paint/condition';
import type { EffectKind } from '../paint/effect-kinds';
import type { BattleView } from './battle-view';
import { WEAPON_LOOKS } from '../paint/weapon-looks';
import type { EventOfType, EventTable } from './event-table';

function cueHit(battleView: BattleView, event: EventOfType<'hit'>): void {
  const { t, x, y, damage, shield } = event;
  const target = battleView.numberOf(event.target);
  if (shield > 0) {
    const centre = battleView.poseOf(target);
    battleView.effects.add('ripple', t, {
      at: () => battleView.poseOf(target),
      radius: battleView.hullOf(target).extent * SHIELD_REACH,
      angle: Math.atan2(y - centre.y, x - centre.x),
      color: INK.shield,
    });
    if (event.section === null) return;
  }
  const gun = battleView.hullOf(battleView.numberOf(event.unit)).guns.find(({ id }) => id === event.mount);
  const cue = { at: () => ({ x, y }), radius: Math.min(80, 4 + Math.sqrt(damage) * 1.8), color: INK.fire };
  battleView.effects.add(gun ? WEAPON_LOOKS[gun.weapon.kind].impact : 'spark', t, cue);
}

/** An effect as large as the event's unit, in its colour unless another is given. */
function around(
  view: BattleView,
  event: { t: number; unit: string },
  kind: EffectKind,
  color?: string,
): void {
  const unit = view.numberOf(event.unit);
  view.effects.add(kind, event.t, {
    at: () => view.poseOf(unit),
    radius: view.hullOf(unit).radius,
    angle: view.frame.units.heading[unit],
    color: color ?? view.colorOf(unit),
  });
}

function aboard(
  view: BattleView,
  t: number,
  kind: EffectKind,
  unit: number,
  spot: Point,
  radius: number,
): void {
  view.effects.add(kind, t, { at: () => view.pointOn(unit, spot), radius, color: INK.fire });
}

/** The effects that show each event on the canvas. */
export const EVENT_EFFECTS = {
  hit: cueHit,
  intercept: (view, event) =>
    view.effects.add('burst', event.t, { at: () => event, radius: 14, color: INK.shield }),
  damage(view, { t, target, damage }) {
    const unit = view.numberOf(target);
    const scatter = (): number => (Math.random() - 0.5) * view.hullOf(unit).radius;
    aboard(
      view,
      t,
      'spark',
      unit,
      { x: scatter(), y: scatter() / 2 },
      Math.min(60, 4 + Math.sqrt(damage) * 1.8),
    );
  },
  spawn: (view, event) => around(view, event, event.from === null ? 'warpIn' : 'launch'),
  despawn(view, event) {
    if (!view.isStowed(view.numberOf(event.unit))) around(view, event, 'warpOut');
  },
  recover: (view, event) => around(view, event, 'gather'),
  launch: (view, event) => around(view, event, 'wave'),
  capture: (view, event) => around(view, event, 'wave'),
  defect: (view, event) => around(view, event, 'wave'),
  status(view, event) {
    if (view.isStowed(view.numberOf(event.unit))) return;
    if (event.status === 'destroyed') around(view, event, 'blast');
    else if (event.status === 'escaped') around(view, event, 'jump');
    else if (event.status === 'active') around(view, event, 'gather', INK.good);
    else around(view, event, 'wave', event.status === 'disabled' ? INK.warning : INK.text);
  },
  module(view, event) {
    const unit = view.numberOf(event.unit);
    const hull = view.hullOf(unit);
    const number = hull.modules.findIndex(
      ({ id, section }) => id === event.module && hull.sections[section].id === event.section,
    );
    aboard(view, event.t, 'burst', unit, placeOfModule(hull, number), 8 + hull.radius * 0.25);
  },
  ability(view, event) {
    const [unit, target] = [view.numberOf(event.unit), view.numberOf(event.target)];
    const { abilities } = view.hullOf(unit).type;
    const used = abilities.map((key) => view.setup.abilities[key]).find(({ id }) => id === event.ability);
    view.effects.add('ability', event.t, {
      at: () => view.poseOf(target),
      from: () => view.poseOf(unit),
      radius: view.hullOf(target).radius,
      color: used?.color ?? INK.energy,
      text: used && displayName(used),
    });
  },
} satisfies EventTable<void>;
