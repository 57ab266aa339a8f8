import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { placeOf } from '../../../../core/sim/player/arranging';
import { battleOf, lasting, ship, unit } from '../../../../tests/support/battle';
import { stubWorkers } from '../../../../tests/support/workers';
import { resize, visibleBox } from '../../../canvas/camera';
import { isCountingDown } from '../../../services/battle/countdown';
import { closeBattle, flyAfterCountdown, openBattle, reopenBattle } from '../../../services/battle/open';
import { animate } from '../../../services/battle/pacing';
import { battleCamera, give, shownBattle, useBattle } from '../../../services/battle/shown';
import { commandMode } from '../control/fleet/command-mode';
import { keepOwnInView } from '../control/own-in-view';
import { selectRows, SHIPS } from '../control/selecting/selection';
import { weaponsMode } from '../control/weapons/weapons-mode';
import { pilotMode } from '../pilot/modes';
import { chaseSubjectOf, seatOf } from '../pilot/seat';
import { resetPlaces, turnHeld } from './arranging';
import { ARRANGING_POINTER } from './dragging';

let workers;
beforeEach(() => void (workers = stubWorkers()));
afterEach(() => {
  closeBattle();
  workers.forEach((worker) => worker.close());
  vi.unstubAllGlobals();
});

const ZONE = '<deploy faction="blue" radius="500"/>';
const GUNS = `<weapon id="long" range="3000"/><weapon id="seeker" kind="missile" range="9000"/>
  ${ship('gunboat', ['sting', 'long', 'seeker'].map((id) => `<mount id="${id}" weapon="${id}"/>`).join(''))}`;

function origin(zone = ZONE) {
  const units = unit('scout blue a') + unit('gunboat blue b', 0, 100) + unit('bastion red', 9000);
  const { setup, mods } = battleOf(units + zone + lasting(9), GUNS).battle;
  return { setup, mods };
}

/** Some seconds of frames, each of which lasts until the worker has answered. */
async function pass(seconds = 0) {
  for (let left = seconds; left >= 0; left -= 0.25) {
    animate(shownBattle(), seconds && 0.25);
    do await new Promise(setImmediate);
    while (shownBattle().isWaiting);
  }
}

const view = () => shownBattle().view;
const places = () => [0, 1].map((unit) => placeOf(view(), unit));
const hand = (x, y) => ({ x, y, zoom: 1, shift: false, alt: false });

async function drag(from, to, meanwhile = () => undefined) {
  ARRANGING_POINTER.press(hand(...from));
  ARRANGING_POINTER.move(hand(...to));
  meanwhile();
  ARRANGING_POINTER.release(hand(...to));
  await pass();
}

describe('deploying', () => {
  it.each([
    ['with a zone waits in command', ZONE, {}, [true, 'command']],
    ['without one starts at once', '', {}, [false, 'none']],
    ['from the lab starts at once', ZONE, { skipsDeployment: true }, [false, 'none']],
  ])('a battle %s', async (_, zone, request, expected) => {
    await openBattle(origin(zone), request);
    expect([useBattle.getState().paused, view().frame.player.seat]).toEqual(expected);
    expect(view().frame.hasInputs).toBe(false);
  });

  it('drags, turns, survives a rewind and Play again, and is reset', async () => {
    await openBattle(origin());
    const start = places();
    await drag([0, 0], [-200, 0]);
    await Promise.all([turnHeld(15), turnHeld(15), turnHeld(15)]);
    const arranged = places();
    expect(arranged).toEqual([{ unit: 0, x: -200, y: 0, heading: 45 }, start[1]]);
    await shownBattle().advance(20);
    await shownBattle().seek(0);
    expect(places()).toEqual(arranged);
    await reopenBattle(origin());
    expect(places()).toEqual(arranged);
    await resetPlaces();
    expect(places()).toEqual(start);
  });

  it('turns by the handle, and drops a drag on Escape', async () => {
    await openBattle(origin());
    selectRows(SHIPS, [0]);
    await drag([46, 0], [0, -90]);
    await drag([0, 0], [-200, 0], commandMode.backOut);
    expect(places()[0]).toEqual({ unit: 0, x: 0, y: 0, heading: 270 });
  });
});

it('a quick fight counts down, but not while it is paused', async () => {
  await openBattle(origin());
  flyAfterCountdown();
  await pass(4);
  shownBattle().togglePause();
  await pass(4);
  expect([isCountingDown(shownBattle()), view().frame.player.seat]).toEqual([true, 'pilot']);
  shownBattle().togglePause();
  await pass(2);
  expect(view().frame.tick).toBeGreaterThan(0);
});

it("the cockpit's view reaches as far as the longest gun, and not as far as the missiles", async () => {
  await openBattle(origin());
  give({ type: 'seat', seat: 'pilot', unit: 1 });
  await pass();
  const { reach } = chaseSubjectOf(view(), seatOf(view()));
  expect(reach).toBeGreaterThanOrEqual(3000);
  expect(reach).toBeLessThan(4000);
});

it.each([
  ['from a cockpit', pilotMode, { x: 0, y: 0, zoom: 30 }, [true, true]],
  ['from far away', weaponsMode, { x: 0, y: 50_000, zoom: 1 }, [true, true]],
  ['but leaves a close look alone', weaponsMode, { x: 0, y: 0, zoom: 30 }, [true, false]],
])('a change of mode shows your ships %s', async (_, before, camera, seen) => {
  await openBattle(origin());
  resize(battleCamera, 1000, 600);
  battleCamera.setState(camera);
  for (const mode of [before, commandMode]) keepOwnInView(view(), mode);
  const { left, top, right, bottom } = visibleBox(battleCamera.getState());
  expect(places().map(({ x, y }) => x > left && x < right && y > top && y < bottom)).toEqual(seen);
});
