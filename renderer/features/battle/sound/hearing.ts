import type { BattleEvent } from '../../../../core/sim/events';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { View } from '../../../canvas/camera';
import { gainAt, panAt } from '../../../services/sound/placing';
import type { CUES, PLACED, Size } from '../../../services/sound/recipes';
import type { Heard } from '../../../services/sound/heard';

/** The values from which something is of middling size, and large. */
const DAMAGE_STEPS = [12, 100];
const RADIUS_STEPS = [25, 70];
/** While the player is aboard a ship, the others' guns are this much quieter than its own. */
const OTHERS = 0.55;

function sizeOf(value: number, [middling, large]: number[]): Size {
  return value >= large ? 2 : value >= middling ? 1 : 0;
}

/** The ship that the player flies or mans a turret of, or -1. */
function boardedShip({ frame: { player } }: BattleView): number {
  return player.seat === 'pilot' || player.seat === 'turret' ? player.unit : -1;
}

/** Keeps the loudest of each sound and size, since many at the same instant are heard as one. */
class Ear {
  readonly heard: Heard[] = [];

  constructor(private readonly view: View) {}

  cue(name: keyof typeof CUES): void {
    if (!this.heard.some((each) => each.name === name)) this.heard.push({ name, size: 0, gain: 1, pan: 0 });
  }

  hear(name: keyof typeof PLACED, size: Size, x: number, y: number, share = 1): void {
    const gain = gainAt(this.view, x, y) * share;
    const rival = this.heard.find((each) => each.name === name && each.size === size);
    if (gain <= (rival?.gain ?? 0)) return;
    const pan = panAt(this.view, x);
    if (rival) Object.assign(rival, { gain, pan });
    else this.heard.push({ name, size, gain, pan });
  }
}

function hearGuns(ear: Ear, battleView: BattleView, since: number): void {
  const { units, mounts } = battleView.frame;
  const own = boardedShip(battleView);
  for (const unit of battleView.present) {
    const { guns } = battleView.hullOf(unit);
    for (let gun = 0; gun < guns.length; gun++) {
      if (mounts.firedAt[units.firstMount[unit] + gun] <= since) continue;
      const { kind, damage, pellets } = guns[gun].weapon;
      const share = own < 0 || unit === own ? 1 : OTHERS;
      ear.hear(kind, sizeOf(damage * pellets, DAMAGE_STEPS), units.x[unit], units.y[unit], share);
    }
  }
}

function hearEvent(ear: Ear, battleView: BattleView, event: BattleEvent): void {
  const atShip = (name: keyof typeof PLACED, id: string, damage?: number): void => {
    const unit = battleView.numberOf(id);
    if (unit < 0 || battleView.isStowed(unit)) return;
    const { x, y } = battleView.frame.units;
    const size =
      damage === undefined
        ? sizeOf(battleView.hullOf(unit).radius, RADIUS_STEPS)
        : sizeOf(damage, DAMAGE_STEPS);
    ear.hear(name, size, x[unit], y[unit]);
  };
  if (event.type === 'hit' || event.type === 'damage')
    atShip(event.section === null ? 'shield' : 'hull', event.target, event.damage);
  else if (event.type === 'intercept') ear.hear('explosion', 0, event.x, event.y, 0.4);
  else if (event.type === 'module') atShip('explosion', event.unit, 0);
  else if (event.type === 'status' && event.status === 'destroyed') atShip('explosion', event.unit);
  else if (event.type === 'status' && event.status === 'escaped') atShip('warp', event.unit);
  else if (event.type === 'spawn' && event.from === null) atShip('warp', event.unit);
  // A message with no plain text is for some modes only, and may not be shown.
  else if ((event.type === 'message' && event.text) || event.type === 'objective') ear.cue('message');
}

/** What the camera hears of the newest frame, loudest first. `since` is the tick of the frame before. */
export function heardIn(battleView: BattleView, since: number, view: View): Heard[] {
  const ear = new Ear(view);
  const { events, summary } = battleView.frame;
  hearGuns(ear, battleView, since);
  for (const event of events) hearEvent(ear, battleView, event);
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
