import type { View } from '../../../canvas/camera';
import { eachTimedGun } from '../../../services/battle/view/timed-guns';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { applyTable } from '../../../services/battle/view/event-table';
import type { Heard } from '../../../services/sound/heard';
import type { Size } from '../../../services/sound/recipes';
import { DAMAGE_STEPS, Ear, RADIUS_STEPS, sizeOf } from './ear';
import { EVENT_SOUNDS } from './event-sounds';

/** While the player is aboard a ship, the others' guns are this much quieter than its own. */
const OTHERS = 0.55;
/** Wind-ups and sustained beams are short sounds, played this many ticks apart for as long as they last. */
const TICKS_PER_PULSE = 6;

/** How loud a unit's guns are. The player is aboard the ship that they fly or man a turret of. */
function shareOf({ frame: { player } }: BattleView, unit: number): number {
  return (player.seat === 'pilot' || player.seat === 'turret') && unit !== player.unit ? OTHERS : 1;
}

function hearGuns(ear: Ear, battleView: BattleView, since: number): void {
  const { units, mounts } = battleView.frame;
  for (const unit of battleView.present) {
    const { guns } = battleView.hullOf(unit);
    for (let gun = 0; gun < guns.length; gun++) {
      if (mounts.firedAt[units.firstMount[unit] + gun] <= since) continue;
      const { kind, damage, pellets } = guns[gun].weapon;
      const size = sizeOf(damage * pellets, DAMAGE_STEPS);
      ear.hear({ name: kind, size, at: battleView.poseOf(unit), share: shareOf(battleView, unit) });
    }
  }
}

/** A wind-up climbs by an octave as it fills. */
function hearTimedGuns(ear: Ear, battleView: BattleView, since: number): void {
  const { mounts, tick } = battleView.frame;
  if (Math.floor(tick / TICKS_PER_PULSE) === Math.floor(since / TICKS_PER_PULSE)) return;
  eachTimedGun(battleView, (unit, { weapon }, mount) => {
    const isBurning = mounts.beamLeft[mount] > 0;
    ear.hear({
      name: isBurning ? 'sustain' : 'charge',
      size: sizeOf(weapon.damage, DAMAGE_STEPS),
      at: battleView.poseOf(unit),
      share: shareOf(battleView, unit),
      pitch: isBurning ? 1 : 2 ** mounts.charged[mount],
    });
  });
}

/** What the camera hears of the newest frame, loudest first. `since` is the tick of the frame before. */
export function heardIn(battleView: BattleView, since: number, view: View): Heard[] {
  const ear = new Ear(view);
  const { events, summary } = battleView.frame;
  hearGuns(ear, battleView, since);
  hearTimedGuns(ear, battleView, since);
  for (const sound of events.flatMap((event) => applyTable(EVENT_SOUNDS, battleView, event) ?? [])) {
    if (typeof sound === 'string') ear.cue(sound);
    else ear.hear(sound);
  }
  if (summary)
    ear.cue(summary.outcome === 'victory' || summary.outcome === 'defeat' ? summary.outcome : 'draw');
  return ear.heard.sort((a, b) => b.gain - a.gain);
}

/** The piloted ship's engine: its thrust from 0 to 1, and its size. Nothing when nobody is piloting. */
export function engineIn(battleView: BattleView): { thrust: number; size: Size } | undefined {
  const { player, units, summary } = battleView.frame;
  if (player.seat !== 'pilot' || summary || !battleView.isPresent(player.unit)) return undefined;
  return {
    thrust: Math.min(1, Math.abs(units.throttle[player.unit])),
    size: sizeOf(battleView.hullOf(player.unit).radius, RADIUS_STEPS),
  };
}
