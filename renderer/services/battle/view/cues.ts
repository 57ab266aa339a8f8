import type { Ability } from '../../../../core/content/definitions/ability';
import { displayName } from '../../../../core/content/definitions/common';
import type { Point } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import { placeOfModule } from '../paint/condition';
import type { EffectKind } from '../paint/effect-kinds';
import type { BattleView } from './battle-view';
import type { EventTable } from './event-table';
import { sparkRadiusOf, WEAPON_EFFECTS } from './weapon-cues';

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
    units: [unit],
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
  view.effects.add(kind, t, { at: () => view.pointOn(unit, spot), units: [unit], radius, color: INK.fire });
}

function abilityOf(view: BattleView, unit: number, id: string): Ability | undefined {
  const { abilities } = view.hullOf(unit).type;
  return abilities.map((key) => view.setup.abilities[key]).find((ability) => ability.id === id);
}

/** The effects that show each event on the canvas. */
export const EVENT_EFFECTS = {
  ...WEAPON_EFFECTS,
  intercept: (view, event) =>
    view.effects.add('burst', event.t, { at: () => event, radius: 14, color: INK.shield }),
  damage(view, { t, target, damage }) {
    const unit = view.numberOf(target);
    const scatter = (): number => (Math.random() - 0.5) * view.hullOf(unit).radius;
    aboard(view, t, 'spark', unit, { x: scatter(), y: scatter() / 2 }, Math.min(60, sparkRadiusOf(damage)));
  },
  spawn: (view, event) => around(view, event, event.from === null ? 'warpIn' : 'launch'),
  despawn(view, event) {
    if (!view.isStowed(view.numberOf(event.unit))) around(view, event, 'warpOut');
  },
  recover: (view, event) => around(view, event, 'gather'),
  launch(view, event) {
    if (event.ability === undefined) return around(view, event, 'wave');
    const [craft, ship] = [view.numberOf(event.unit), view.numberOf(event.by)];
    view.effects.add('deploy', event.t, {
      at: () => view.poseOf(craft),
      from: () => view.poseOf(ship),
      units: [craft, ship],
      radius: view.hullOf(craft).radius,
      color: abilityOf(view, ship, event.ability)?.color ?? INK.energy,
    });
  },
  cloak(view, event) {
    if (!event.cloaked) return around(view, event, 'uncloak');
    // It stays where the ship was last seen.
    const unit = view.numberOf(event.unit);
    const place = view.circleOf(unit);
    view.effects.add('cloak', event.t, { at: () => place, radius: place.radius, color: view.colorOf(unit) });
  },
  boarding(view, event) {
    if (event.state === 'begun') around(view, event, 'gather', view.colorOf(view.numberOf(event.by)));
    else if (event.state === 'repelled') around(view, event, 'wave');
  },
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
    const used = abilityOf(view, unit, event.ability);
    view.effects.add('ability', event.t, {
      at: () => view.poseOf(target),
      from: () => view.poseOf(unit),
      units: [unit, target],
      radius: view.hullOf(target).radius,
      color: used?.color ?? INK.energy,
      text: used && displayName(used),
    });
  },
} satisfies EventTable<void>;
