/** The effects that show what shots do: hits, blasts, splits and the end of mines. */
import type { DefenseLayer } from '../../../../core/content/definitions/rate-of-fire';
import { wrapAngle } from '../../../../core/math/trig';
import { clamp, type Point } from '../../../../core/math/vector';
import type { Toll } from '../../../../core/sim/events';
import type { Gun } from '../../../../core/sim/gun';
import { gunNamed } from '../../../../core/sim/weapons/named-gun';
import { INK } from '../../../canvas/colors';
import { perkColorOf, SHIELD_REACH } from '../paint/condition';
import type { Cue } from '../paint/effects';
import { WEAPON_LOOKS } from '../paint/weapon-looks';
import type { BattleView } from './battle-view';
import type { EventOfType, EventTable } from './event-table';

type Hit = EventOfType<'hit'>;

/** How far to either side of a hit a shield's arc lights up, in radians. */
const FLASH_SPREAD = 0.45;

function angleFrom(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function sparkRadiusOf(damage: number): number {
  return Math.min(80, 4 + Math.sqrt(damage) * 1.8);
}

/** The innermost layer of a ship that some damage reached. */
export function layerOf({ section, damage, shield, armor }: Toll): DefenseLayer {
  if (section === null) return 'shield';
  return damage - shield - armor > 1e-6 ? 'hull' : 'armor';
}

/** A cue that rides on a unit. */
function on(view: BattleView, unit: number, color: string): Cue {
  return { at: () => view.poseOf(unit), units: [unit], radius: view.hullOf(unit).radius, color };
}

function cueShield(view: BattleView, event: Hit, target: number): void {
  const { extent, shieldArc } = view.hullOf(target);
  const pose = view.poseOf(target);
  const cue = {
    ...on(view, target, INK.shield),
    radius: extent * SHIELD_REACH,
    angle: angleFrom(pose, event),
  };
  if (!shieldArc) return view.effects.add('ripple', event.t, cue);
  // The flash stays within the arc, and turns with the ship.
  const { facing, half } = shieldArc;
  const spread = Math.min(half, FLASH_SPREAD);
  const off = clamp(wrapAngle(cue.angle - pose.heading - facing), spread - half, half - spread);
  view.effects.add('arcFlash', event.t, { ...cue, angle: facing + off, spread });
}

/** What a hit does to a ship besides damage. `way` is the direction in which the shot went. */
function cueSideEffects(view: BattleView, event: Hit, { weapon }: Gun, target: number, way: number): void {
  const { t, via } = event;
  const cue = { ...on(view, target, INK.force), angle: way };
  if (weapon.pierce > 1 && via !== 'blast' && via !== 'sustain')
    view.effects.add('pierce', t, { ...cue, at: () => event });
  // A sustained beam shows its own push.
  if (weapon.push !== 0 && via !== 'sustain' && view.hullOf(target).mobile)
    view.effects.add('shove', t, { ...cue, angle: weapon.push > 0 ? way : way + Math.PI });
  if (event.perk !== undefined && weapon.perk !== undefined)
    view.effects.add('afflict', t, { ...cue, color: perkColorOf(view.setup.perks[weapon.perk]) });
}

/** A beam that a shell has split into comes from no mount, so it is drawn from the split. */
function cueSplitBeam(view: BattleView, event: Hit, color: string): void {
  const { events } = view.frame;
  const source = events
    .slice(0, events.indexOf(event))
    .findLast((each) => each.type === 'split' && each.unit === event.unit && each.mount === event.mount);
  if (source?.type === 'split')
    view.effects.add('flash', event.t, { at: () => event, from: () => source, radius: 0, color });
}

function cueHit(view: BattleView, event: Hit): void {
  const [shooter, target] = [view.numberOf(event.unit), view.numberOf(event.target)];
  if (view.hidden.has(target)) return;
  const { t, via } = event;
  const gun = gunNamed(view, shooter, event);
  const layer = target < 0 ? 'hull' : layerOf(event);
  const isStraight = target < 0 || (gun && !gun.guided && !gun.laid && via !== 'blast' && via !== 'fragment');
  const way = isStraight ? angleFrom(view.poseOf(shooter), event) : angleFrom(event, view.poseOf(target));
  if (event.shield > 0 || layer === 'shield') cueShield(view, event, target);
  if (gun && target >= 0) cueSideEffects(view, event, gun, target, way);
  if (gun?.instant && via === 'fragment')
    cueSplitBeam(view, event, gun.weapon.color ?? view.colorOf(shooter));
  if (layer === 'shield') return;
  const cue = { at: () => event, radius: sparkRadiusOf(event.damage), angle: way, color: INK.fire };
  // A blast has an effect of its own.
  const impact = gun && gun.weapon.blastRadius === 0 ? WEAPON_LOOKS[gun.weapon.kind].impact : 'spark';
  if (layer === 'armor') view.effects.add('glance', t, cue);
  if (layer === 'hull' || impact !== 'spark') view.effects.add(impact, t, cue);
}

function cueBlast(view: BattleView, event: EventOfType<'blast'>): void {
  const { t, radius, chain, by } = event;
  const unit = view.numberOf(event.unit);
  const gun = gunNamed(view, unit, event);
  const cue = { at: () => event, radius, color: gun?.weapon.color ?? INK.fire };
  if (gun) return view.effects.add(isFlak(gun) ? 'flak' : 'detonation', t, cue);
  view.effects.add('shock', t, cue);
  if (!by) return;
  const from = (): Point => view.poseOf(view.numberOf(by));
  view.effects.add('chain', t, { ...cue, from, radius: view.hullOf(unit).radius, text: `chain ×${chain}` });
}

/** A shell that bursts near its target. */
function isFlak({ weapon, flight }: Gun): boolean {
  return weapon.fuse > 0 && flight === 'straight';
}

export const WEAPON_EFFECTS = {
  hit: cueHit,
  blast: cueBlast,
  split(view, event) {
    const unit = view.numberOf(event.unit);
    const color = gunNamed(view, unit, event)?.weapon.color ?? view.colorOf(unit);
    view.effects.add('split', event.t, { at: () => event, radius: 30, count: event.count, color });
  },
  mine(view, event) {
    const weapon = gunNamed(view, view.numberOf(event.unit), event)?.weapon;
    const cue = { at: () => event, radius: weapon?.fuse ?? 0 };
    if (event.state === 'swept') view.effects.add('sweep', event.t, { ...cue, color: INK.good });
    else if (event.state === 'triggered' && weapon?.blastRadius === 0)
      view.effects.add('burst', event.t, { ...cue, radius: 20, color: INK.fire });
  },
} satisfies EventTable<void>;
