import { describe, expect, it } from 'vitest';
import { IDLE_STICK } from '../../../../core/sim/player/state';
import { battleOf, lasting, unit } from '../../../../tests/support/battle';
import { Simulation } from './simulation';

const PILOT = { type: 'seat', seat: 'pilot', unit: 0, gun: -1 };
const COMMAND = { type: 'seat', seat: 'command' };
const WATCH = { type: 'seat', seat: 'none' };
const THRUST = { type: 'stick', ...IDLE_STICK, thrust: 1 };
const HOLD = { type: 'order', units: [0], order: { tag: 'hold' }, queue: false };

function start() {
  const { setup, mods } = battleOf(unit('scout blue') + unit('bastion red', 5000) + lasting(10)).battle;
  const simulation = new Simulation({ setup, mods });
  const give = (...inputs) => simulation.advance(0, undefined, inputs);
  const playTo = (tick) => {
    let frame = give();
    while (frame.tick < tick && !frame.summary) frame = simulation.advance(tick - frame.tick);
    return frame;
  };
  return { simulation, give, playTo };
}

describe('in the past', () => {
  it.each([WATCH, COMMAND, PILOT, THRUST])('%j leaves the recording whole', (input) => {
    const { simulation, give, playTo } = start();
    playTo(30);
    give(PILOT, THRUST);
    const { hash } = playTo(1000).summary;
    const replay = simulation.replay();
    simulation.seek(0);
    playTo(60);
    expect(give(input)).toMatchObject({ tick: 60, end: 300, isEnded: true });
    expect(give().player.seat).toBe(input.seat ?? 'pilot');
    expect(playTo(1000).summary.hash).toBe(hash);
    expect(simulation.replay()).toBe(replay);
  });

  it.each([
    [[HOLD], 'command'],
    [[{ type: 'take-over' }], 'command'],
    [[PILOT, { type: 'take-over' }], 'pilot'],
  ])('%j forgets what came after, and leaves the player in %s', (inputs, seat) => {
    const { simulation, give, playTo } = start();
    playTo(1000);
    simulation.seek(60);
    expect(give(...inputs)).toMatchObject({ end: 60, isEnded: false, player: { seat } });
    const { hash } = playTo(1000).summary;
    const replayed = new Simulation({ replay: simulation.replay() });
    expect(replayed.seek(100).player.seat).toBe(seat);
    expect(replayed.seek(1000).summary.hash).toBe(hash);
  });

  it('a pilot stays in the cockpit, also before they boarded, and takes over with idle hands', () => {
    const { simulation, give, playTo } = start();
    give(COMMAND);
    playTo(90);
    give(PILOT, THRUST);
    playTo(150);
    expect(simulation.seek(30).player).toMatchObject({ seat: 'pilot', unit: 0 });
    expect(give(THRUST).end).toBe(150);
    expect(playTo(120).player.stick.thrust).toBe(1);
    expect(give({ type: 'take-over' })).toMatchObject({
      end: 120,
      player: { seat: 'pilot', stick: IDLE_STICK },
    });
  });

  it('the mode that was chosen is kept when the past runs out', () => {
    const { simulation, give, playTo } = start();
    playTo(90);
    simulation.seek(30);
    expect(give(PILOT).end).toBe(90);
    playTo(90);
    expect(give(THRUST).player).toMatchObject({ seat: 'pilot', stick: { thrust: 1 } });
    expect(simulation.isPilot()).toBe(true);
  });
});

it('a watcher who gives an order takes command, and one who fires a trigger does not', () => {
  const { give } = start();
  expect(give({ type: 'fire-trigger', trigger: 0 }).player.seat).toBe('none');
  expect(give(HOLD).player.seat).toBe('command');
});
