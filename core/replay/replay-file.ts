import * as z from 'zod';
import { LIMITS, MEGABYTE } from '../limits';
import { hashData } from '../math/hash';
import { Chronicler } from '../report/chronicler';
import { commandSchema } from '../sim/commands';
import { BadSave, openEnvelope, RULES_VERSION } from '../sim/save';
import { markSchema } from './marks';
import { Recording } from './recording';
import { restoreSnapshot, takeSnapshot, type Snapshot } from './snapshot';

const KIND = 'sandtable-replay';
/** The layout of a replay. Raise it, with a migration, when a field or a command changes. */
export const REPLAY_FORMAT = 1;

/** Besides the start and the end, a replay holds up to so many snapshots, of up to so many bytes together. */
const MOST_BETWEEN = 10;
const MOST_BYTES_BETWEEN = (LIMITS.battleMegabytes / 16) * MEGABYTE;

const whole = z.number().int().min(0);

const replaySchema = z.object({
  rules: z.number(),
  inputs: z.array(z.object({ tick: whole, command: commandSchema })),
  marks: z.array(markSchema),
  /** Each is a saved battle, and how many inputs had been obeyed by then. */
  snapshots: z.array(z.object({ inputs: whole, battle: z.unknown() })).min(2),
});

/** Whether a file is a replay, judged by its name or else by how it starts. */
export function isReplay(file: string, text: string): boolean {
  return /\.replay$/i.test(file) || text.slice(0, 100).includes(`"${KIND}"`);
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
    battle: restoreSnapshot(each, recording.battle).saveData(),
  }));
  recording.seek(tick);
  const { inputs, marks } = recording;
  // No version of the rules would play through a recording that was begun under another.
  const rules = recording.isForeign ? 0 : RULES_VERSION;
  const head = { kind: KIND, format: REPLAY_FORMAT, rules, inputsHash: hashData(inputs) };
  return `${JSON.stringify({ ...head, inputs, marks, snapshots })}\n`;
}

/** A recording that stands at its start, and the hash on which it must end. Throws a BadSave. */
export function loadReplay(text: string): { recording: Recording; hash: string } {
  const envelope = openEnvelope(text, KIND, 'replay', REPLAY_FORMAT);
  const parsed = replaySchema.safeParse(envelope);
  if (!parsed.success || hashData(envelope.inputs) !== envelope.inputsHash)
    throw new BadSave('this replay is damaged: its inputs do not match their hash');
  const { rules, inputs, marks, snapshots } = parsed.data;
  const [start, ...later] = snapshots.map(({ battle }) => Chronicler.resume(battle));
  const future = {
    inputs,
    marks,
    snapshots: later.map((chronicler, i) => takeSnapshot(chronicler, snapshots[i + 1].inputs)),
    isForeign: rules !== RULES_VERSION,
    isEnded: later.at(-1)?.battle.ledger.result !== undefined,
  };
  return {
    recording: new Recording(start, future),
    hash: (snapshots.at(-1)?.battle as { hash: string }).hash,
  };
}
