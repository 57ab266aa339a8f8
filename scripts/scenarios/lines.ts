/** For each shipped scenario that needs a player, a way to win it that follows the hint in its briefing. */
import { gapTo } from '../../core/sim/battle';
import { IDLE_STICK } from '../../core/sim/player/state';
import type { Line } from './player';

/** By the scenario's path from `mods/`. */
export const LINES: Record<string, Line> = {
  *'core/scenarios/dawn-patrol.xml'(you) {
    const [lark] = you.units('lark');
    you.give({ type: 'seat', seat: 'pilot', unit: lark });
    for (;;) {
      const [target] = you
        .seen('reavers')
        .sort((a, b) => gapTo(you.battle, lark, a) - gapTo(you.battle, lark, b));
      const gap = gapTo(you.battle, lark, target);
      const { x, y, vx, vy } = you.battle.units;
      const lead = 0.25 + gap / 950;
      const face = Math.atan2(
        y[target] - y[lark] + (vy[target] - vy[lark]) * lead,
        x[target] - x[lark] + (vx[target] - vx[lark]) * lead,
      );
      you.give({ type: 'lock', target });
      you.give({ type: 'stick', ...IDLE_STICK, face, thrust: gap < 900 ? -1 : 1, guns: true });
      yield you.after(0);
    }
  },

  *'core/scenarios/the-narrows.xml'(you) {
    you.send('line', [-2700, 0]);
    yield you.near('reavers', [-2700, 0], 900);
    you.target('line', 'guard', 'lantern');
    yield you.downTo('reavers', 4);
    you.release('line');
  },

  *'core/scenarios/the-veil.xml'(you) {
    you.send('convoy', [-1300, -2300], [2300, -2300], [3900, 0]);
    you.target('escort sweep', 'guard', 'marigold');
    yield you.near('marigold', [3900, 0], 450);
  },

  *'core/scenarios/easy-pickings.xml'(you) {
    you.send('firefly', [2600, -900], [3600, 300]);
    yield you.downTo('line');
    you.send('prizes', [2500, -1900], [-1500, -1500]);
    you.target('firefly', 'guard', 'amber-queen');
    you.delegate('ravager mantis marauder wasp');
  },

  *'core/scenarios/salt-road.xml'(you) {
    yield you.after(1);
    you.order('convoy', { tag: 'hold' });
    you.send('escort', [-2800, 0]);
    yield you.sighted('reavers');
    you.target('escort', 'guard', 'shepherd');
    yield you.after(10);
    yield you.downTo('reavers');
    you.send('escort', [1400, 0]);
    you.send('convoy', [-1500, 0]);
    yield you.sighted('tollkeeper');
    you.release('escort');
    yield you.downTo('reavers', 1);
    you.send('convoy', [5400, 0]);
  },

  *'core/scenarios/lamplight.xml'(you) {
    yield you.sighted('long-night');
    yield* you.destroy('bastion sentinel longbow', 'long-night');
  },

  *'core/scenarios/two-queens.xml'(you) {
    you.send('meridian', [-6500, 0]);
    you.send('longbow sentinel', [-200, -1900]);
    yield you.near('sentinel', [-200, -1900], 500);
    yield* you.destroy('longbow sentinel kestrel', 'brood-mother');
  },

  *'core/scenarios/counting-house.xml'(you) {
    you.deploy('boarders line', 0, -250);
    yield* you.destroy('boarders line', 'mast');
    you.target('boarders', 'capture', 'counting-house');
  },

  *'core/scenarios/cinder-rock.xml'(you) {
    you.send('concord', [-2200, -1200]);
    yield you.sighted('carrion');
    yield* you.destroy('concord', 'raiders');
    you.target('concord', 'guard', 'resolute');
    you.target('resolute', 'capture', 'cinder-rock');
  },

  *'core/scenarios/cold-furnace.xml'(you) {
    yield you.after(1);
    you.send('runners', [-900, 2300], [2200, 2300]);
    yield you.near('runners', [2200, 2300], 400);
    const [at] = you.units('ember');
    you.order('runners', { tag: 'dock', at });
    for (const unit of you.units('runners'))
      you.give({ type: 'trade', unit, at, deal: 'sell', item: 'core:ore' });
  },

  *'core/scenarios/three-crowns.xml'(you) {
    you.send('choir', [-5000, 0]);
    yield () => you.units('concord').length < 4 || you.units('reavers').length < 4;
    you.release('choir');
  },

  *'core/scenarios/tooth-and-nail.xml'(you) {
    for (;;) {
      yield you.sighted('tooth');
      you.target('fair-price tip-off', 'attack', 'tooth');
      you.target('finder keeper small-print', 'attack', 'nail');
      yield you.downTo('tooth nail', 1);
      yield* you.destroy('hunters', 'tooth nail');
    }
  },

  *'core/scenarios/evensong.xml'(you) {
    you.deploy('prism belfry', 1900, 0);
    you.target('singers', 'guard', 'stillwater');
    yield you.near('stag', [-1700, 0], 2000);
    yield* you.destroy('singers', 'stag');
    yield you.downTo('reavers', 4);
    you.target('singers', 'guard', 'stillwater');
    yield you.sighted('rut');
    yield* you.destroy('singers', 'rut');
  },

  *'core/scenarios/powder-and-shot.xml'(you) {
    you.send('concord', [-3600, 0]);
    yield you.after(22);
    you.order('concord', { tag: 'hold' });
    yield you.near('firefly', [-3000, 0], 1400);
    for (const type of ['firefly', 'mantis', 'ravager']) yield* you.destroy('concord', type);
  },

  *'veterans/scenarios/old-hands.xml'(you) {
    you.send('concord', [-1900, 0]);
    yield you.downTo('reavers', 1);
    you.release('concord');
  },
};
