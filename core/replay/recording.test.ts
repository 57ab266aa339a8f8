import { describe, expect, it } from 'vitest';
import { battleOf, lasting, trigger, unit } from '../../tests/support/battle';
import { randomBattle } from '../../tests/support/random-battle';
import { randomCommand } from '../../tests/support/random-commands';
import { altered } from '../../tests/support/stored';
import { hashData } from '../math/hash';
import { nextRandom, seedRandom } from '../math/random';
import { Chronicler } from '../report/chronicle/chronicler';
import { hashBattle, RULES_VERSION } from '../sim/save';
import { Recording } from './recording';
import { loadReplay, saveReplay } from './replay-file';

const play = (recording, until = recording.end) => {
  while (recording.tick < until && !recording.isOver) recording.step();
  return recording;
};
const stateOf = ({ battle, chronicler }) => hashBattle(battle) + hashData(chronicler.chronicle);

function shootout(budget = undefined) {
  const field =
    unit('tower blue') + unit('scout blue wing', 0, 300) + unit('buoy red a', 200) + unit('bastion red', 900);
  const logic = `${trigger('<time after="5"/>', '<message text="Now."/>', 'id="five"')}
    <objective kind="bonus" text="Sink it"><destroyed unit="a"/></objective>${lasting(60)}`;
  return new Recording(new Chronicler(battleOf(field + logic).battle), undefined, budget);
}

describe('a recording of random commands', () => {
  it.each([1, 3, 5, 7, 9, 11, 13, 15, 17, 19])(
    'rewinds to the same state, and replays to the same hash: seed %i',
    (seed) => {
      const recording = new Recording(new Chronicler(randomBattle(seed).battle));
      const random = seedRandom(seed);
      const seen = new Map();
      while (recording.tick < 900 && !recording.isOver) {
        if (nextRandom(random) < 0.01) seen.set(recording.tick, stateOf(recording));
        while (nextRandom(random) < 0.2) recording.give(randomCommand(random, recording.battle));
        recording.step();
      }
      recording.give({ type: 'seat', seat: 'command' });
      const last = stateOf(recording);
      for (const [tick, state] of [...seen].reverse()) {
        recording.seek(tick);
        expect(stateOf(recording)).toBe(state);
      }
      const { recording: replay, hash } = loadReplay(saveReplay(recording));
      expect(stateOf(play(replay))).toBe(last);
      expect(last.startsWith(hash)).toBe(true);
      expect(stateOf(play(recording))).toBe(last);
    },
  );
});

describe('a recording', () => {
  it('marks kills, triggers and objectives once, however often they are watched', () => {
    const recording = play(shootout(), 300);
    recording.seek(0);
    expect(play(recording).marks.map(({ kind, text, count }) => `${kind} ${text} ${count}`)).toEqual([
      'kill A destroyed 1',
      'objective Sink it: complete 1',
      'trigger Five fires 1',
    ]);
  });

  it('forgets its future when it is taken over, and goes on as if that had never been', () => {
    const order = { type: 'order', units: [1], order: { tag: 'move', x: -900, y: 0 }, queue: false };
    const [rewound, direct] = [shootout(), shootout()];
    play(rewound, 200).give({ type: 'seat', seat: 'pilot', unit: 1 });
    play(rewound, Infinity).seek(100);
    rewound.give(order);
    expect([rewound.end, rewound.isEnded, rewound.inputs.length, rewound.marks.length]).toEqual([
      100,
      false,
      1,
      2,
    ]);
    play(direct, 100).give(order);
    expect(saveReplay(play(rewound, Infinity))).toBe(saveReplay(play(direct, Infinity)));
  });

  it('keeps its snapshots within the budget, and still reaches every moment', () => {
    const budget = 5 * shootout().bytes;
    const recording = shootout(budget);
    while (!recording.isOver) {
      recording.step();
      expect(recording.bytes).toBeLessThanOrEqual(budget);
    }
    recording.seek(1234);
    expect(stateOf(recording)).toBe(stateOf(play(shootout(), 1234)));
  });
});

describe('a replay', () => {
  const recorded = shootout();
  play(recorded, 30).give({ type: 'order', units: [1], order: { tag: 'move', x: -900, y: 0 }, queue: false });
  const text = saveReplay(play(recorded, Infinity));

  it('from other rules is played from snapshot to snapshot, to the recorded end', () => {
    // Without the order, playing leads elsewhere, as it would under other rules.
    const endOf = (rules) => stateOf(play(loadReplay(altered(text, { inputs: [], rules })).recording));
    expect(endOf(RULES_VERSION)).not.toBe(stateOf(recorded));
    expect(endOf(RULES_VERSION - 1)).toBe(stateOf(recorded));
  });

  it.each([
    [text.slice(0, -500), 'cut short'],
    [text.replace(/"format":\d+/, '"format":99'), 'format 99'],
    [text.replace('-900', '-901'), 'damaged'],
    [text.replace('Five fires', 'Five fired'), 'damaged'],
    [text.replace('"lastProgress":0', '"lastProgress":7'), 'damaged'],
    [recorded.chronicler.save(), 'not a replay'],
  ])('is refused with the cause: case %#', (bad, cause) => {
    expect(() => loadReplay(bad)).toThrow(cause);
  });
});
