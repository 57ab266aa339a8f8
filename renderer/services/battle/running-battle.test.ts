import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { battleOf, lasting, trigger, unit } from '../../../tests/support/battle';
import { stubWorkers } from '../../../tests/support/workers';
import { useApp } from '../app-store';
import { closeBattle, openBattle, reopenBattle, shownRequest } from './open';
import { animate } from './pacing';
import { RunningBattle } from './running-battle';
import { battleStore, shownBattle, useBattle } from './shown';
import { startWorker } from './worker/start-worker';

let workers;

beforeEach(() => {
  workers = stubWorkers();
  vi.stubGlobal('fetch', () => expect.unreachable('A battle needs no host.'));
});

afterEach(() => workers.forEach((worker) => worker.close()));

function duel(logic = '') {
  const sides = '<faction id="blue" player="true"/><faction id="red"/>';
  const units = unit('scout blue') + unit('scout red', 1500, 200);
  const { setup, mods } = battleOf(units + lasting(4) + logic, '', { sides }).battle;
  return { setup, mods };
}

const moveTo = (y) => ({ type: 'order', units: [0], order: { tag: 'move', x: 0, y }, queue: false });
const caller = () => ({ onEnd: vi.fn(), onLeave: vi.fn() });
const tickOf = (battle) => battle.view.frame.tick;

/** One frame of the canvas, for each battle. It lasts until the workers have answered. */
async function frame(...battles) {
  for (const battle of battles) animate(battle, 1 / 60);
  do await new Promise(setImmediate);
  while (battles.some((battle) => battle.isWaiting));
}

/** What a player does: they pause at a breakpoint, give an order, and go on some frames later. */
async function player({ speed, haltAfter, y, pausedFrames }) {
  const told = caller();
  const halt = trigger(`<time after="${haltAfter}"/>`, '<add variable="halts"/>', 'id="halt"');
  const battle = await RunningBattle.start(duel(halt), told);
  battle.playback.setState({ speed, debugging: true });
  battle.debugger.setState({ breakpoints: new Set(['halt']) });
  const pausedAt = [];
  const act = () => {
    if (!battle.playback.getState().paused) return;
    if (pausedAt.push(tickOf(battle)) === 1 && y !== undefined) battle.give(moveTo(y));
    if (pausedAt.length === pausedFrames) battle.togglePause();
  };
  return { battle, told, act, pausedAt };
}

async function playOut(...habits) {
  const players = await Promise.all(habits.map(player));
  while (players.some(({ battle }) => !battle.result)) {
    for (const { act } of players) act();
    await frame(...players.map(({ battle }) => battle));
  }
  return players;
}

it('plays two battles at once, each to the hash that it has alone, and each tells its own caller', async () => {
  const habits = [
    { speed: 2, haltAfter: 1, y: 3000, pausedFrames: 40 },
    { speed: 8, haltAfter: 2, y: -3000, pausedFrames: 5 },
  ];
  const together = await playOut(...habits);
  expect(workers).toHaveLength(2);
  for (const [number, habit] of habits.entries()) {
    const { battle, told, pausedAt } = together[number];
    const [alone] = await playOut({ ...habit, speed: Infinity, pausedFrames: 2 });
    const [unordered] = await playOut({ ...habit, speed: Infinity, pausedFrames: 2, y: undefined });
    expect(battle.result.hash).toBe(alone.battle.result.hash);
    expect(battle.result.hash).not.toBe(unordered.battle.result.hash);
    expect(pausedAt).toEqual(Array(habit.pausedFrames).fill(habit.haltAfter * 30));
    expect(battle.playback.getState().speed).toBe(habit.speed);
    expect(told.onEnd.mock.calls).toEqual([[battle.result]]);
  }
  const [first, second] = together;
  expect(first.battle.result.hash).not.toBe(second.battle.result.hash);

  first.battle.leave();
  first.battle.leave();
  expect(first.told.onLeave.mock.calls).toEqual([[first.battle.result]]);
  expect(second.told.onLeave).not.toHaveBeenCalled();
  expect(workers.slice(0, 2).map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  await second.battle.seek(10);
  expect(tickOf(second.battle)).toBe(10);
});

it('tells of an end once however often it is watched, and of another after a take-over', async () => {
  const told = caller();
  const battle = await RunningBattle.start(duel(), told);
  const first = await battle.playToEnd();
  await battle.seek(0);
  expect(battle.result).toBe(first);
  await battle.playToEnd();
  expect(told.onEnd).toHaveBeenCalledTimes(1);

  await battle.seek(10);
  battle.give(moveTo(3000));
  await frame(battle);
  expect(battle.result).toBeUndefined();
  const second = await battle.playToEnd();
  expect(second.hash).not.toBe(first.hash);
  expect(told.onEnd.mock.calls).toEqual([[first], [second]]);
});

it('hands over no result when it is left early, and leaves a lent worker running', async () => {
  const told = caller();
  const worker = startWorker();
  const battle = await RunningBattle.start(duel(), { ...told, worker });
  const playing = battle.playToEnd();
  battle.leave();
  expect(await playing).toBeUndefined();
  expect(told.onLeave.mock.calls).toEqual([[undefined]]);
  expect(told.onEnd).not.toHaveBeenCalled();
  expect(await (await RunningBattle.start(duel(), { worker })).playToEnd()).toHaveProperty('hash');
});

it('stops its worker when it cannot start', async () => {
  await expect(RunningBattle.start({ saved: 'not a battle' })).rejects.toThrow();
  expect(workers[0].terminate).toHaveBeenCalled();
});

it('keeps the caller and the breakpoints for a rematch on the screen, and nothing else', async () => {
  const told = caller();
  const selection = battleStore({ ships: [] });
  const heard = [];
  const stop = selection.subscribe(({ ships }) => heard.push(ships));
  useApp.setState({ screen: 'gallery' });
  await openBattle(duel(), told);
  const first = shownBattle();
  selection.setState({ ships: [0] });
  useBattle.setState({ speed: 8 });
  first.debugger.setState({ breakpoints: new Set(['halt']) });
  const release = first.hold();

  await reopenBattle(duel());
  const second = shownBattle();
  second.togglePause();
  release();
  selection.setState({ ships: [1] });
  stop();
  expect(heard).toEqual([[], [0], [], [1]]);
  expect(first.isOpen).toBe(false);
  expect(useBattle.getState()).toMatchObject({ speed: 1, paused: true });
  expect([...second.debugger.getState().breakpoints]).toEqual(['halt']);
  expect(shownRequest().whence).toBe('gallery');
  expect(told.onLeave).not.toHaveBeenCalled();

  const result = await second.playToEnd();
  closeBattle();
  expect(told.onEnd.mock.calls).toEqual([[result]]);
  expect(told.onLeave.mock.calls).toEqual([[result]]);
  expect(shownBattle()).toBeUndefined();
});
