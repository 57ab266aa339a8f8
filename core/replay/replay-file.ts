import * as z from 'zod';
import { REPLAY } from '../formats/replay';
import { newestOf, openStored, readJson, sealed } from '../formats/stored';
import { LIMITS, MEGABYTE } from '../limits';
import { Chronicler } from '../report/chronicle/chronicler';
import type { Battle } from '../sim/battle';
import { commandSchema } from '../sim/commands';
import { hashBattle, RULES_VERSION } from '../sim/save';
import { markSchema } from './marks';
import { Recording } from './recording';
import { restoreSnapshot, takeSnapshot, type Snapshot } from './snapshot';

/** Besides the start and the end, a replay holds up to so many snapshots, of up to so many bytes together. */
const MOST_BETWEEN = 10;
const MOST_BYTES_BETWEEN = (LIMITS.battleMegabytes / 16) * MEGABYTE;

const whole = z.number().int().min(0);

const replaySchema = z.object({
  rules: z.number(),
  /** That of the battle at its end, in the release that recorded it. */
  hash: z.string(),
  inputs: z.array(z.object({ tick: whole, command: commandSchema })),
  marks: z.array(markSchema),
  /** Each is a saved battle, and how many inputs had been obeyed by then. */
  snapshots: z.array(z.object({ inputs: whole, battle: z.unknown() })).min(2),
});

/** Whether a file is a replay, judged by its name or else by how it starts. */
export function isReplay(file: string, text: string): boolean {
  return /\.replay$/i.test(file) || text.slice(0, 100).includes(`"${REPLAY.kind}"`);
}

function spread(snapshots: readonly Snapshot[]): Snapshot[] {
  const largest = snapshots.reduce((most, { bytes }) => Math.max(most, bytes), 1);
  const room = Math.min(MOST_BETWEEN, Math.floor(MOST_BYTES_BETWEEN / largest));
  const stride = Math.ceil(snapshots.length / room);
  return snapshots.filter((_, i) => (i + 1) % stride === 0);
}

/** The whole recording, whichever moment of it is on the screen. */
export function saveReplay(recording: Recording): string {
  const { tick, end } = recording;
  recording.seek(end);
  const [first, ...rest] = recording.snapshots;
  const kept = [
    first,
    ...spread(rest.filter((each) => each.tick < end)),
    takeSnapshot(recording.chronicler, recording.obeyed),
  ];
  const snapshots = kept.map((each) => ({
    inputs: each.inputs,
    battle: restoreSnapshot(each, recording.battle).contents(),
  }));
  const hash = hashBattle(recording.battle);
  recording.seek(tick);
  const { inputs, marks } = recording;
  // No version of the rules would play through a recording that was begun under another.
  const rules = recording.isForeign ? 0 : RULES_VERSION;
  return sealed({ kind: REPLAY.kind, format: newestOf(REPLAY), rules, hash, inputs, marks, snapshots });
}

export interface Replay {
  /** It stands at its start. */
  recording: Recording;
  /** The hash on which the battle ended when it was recorded. */
  hash: string;
  /** Whether a battle is in the state in which the recorded one ended. */
  isItsEnd: (battle: Battle) => boolean;
}

/** Throws a BadFile. */
export function loadReplay(text: string): Replay {
  const { rules, hash, inputs, marks, snapshots } = openStored(REPLAY, readJson(REPLAY, text), replaySchema);
  const [start, ...later] = snapshots.map(({ battle }) => Chronicler.fromContents(battle));
  const last = later[later.length - 1].battle;
  const future = {
    inputs,
    marks,
    snapshots: later.map((chronicler, i) => takeSnapshot(chronicler, snapshots[i + 1].inputs)),
    isForeign: rules !== RULES_VERSION,
    isEnded: last.state.result !== undefined,
  };
  // A migration may have changed the state's layout, and with it the hash, so the recorded one cannot tell.
  const isItsEnd = (battle: Battle): boolean => hashBattle(battle) === hashBattle(last);
  return { recording: new Recording(start, future), hash, isItsEnd };
}
