import { BadFile } from '../core/formats/stored';
import { isReplay, loadReplay } from '../core/replay/replay-file';
import { titleOf } from '../core/scenario/elements/scenario';
import type { Outcome } from '../core/scenario/contexts/world';
import { secondsOf, type Battle } from '../core/sim/battle';
import { loadBattle } from '../core/sim/save';
import { readText, stampOf } from './text-files';

/** What the list of saves tells of a saved battle or a replay, or why it cannot be opened. */
export type SaveGlance = { title: string; seconds: number; outcome: Outcome | null } | { fault: string };

const known = new Map<string, { stamp: string; glance: SaveGlance }>();

function lastMomentIn(file: string): Battle {
  const text = readText(file);
  if (!isReplay(file, text)) return loadBattle(text);
  const { recording } = loadReplay(text);
  recording.seek(recording.end);
  return recording.battle;
}

function read(file: string): SaveGlance {
  try {
    const battle = lastMomentIn(file);
    const outcome = battle.state.result?.outcome ?? null;
    return { title: titleOf(battle.setup.scenario), seconds: secondsOf(battle), outcome };
  } catch (cause) {
    if (cause instanceof BadFile) return { fault: cause.message };
    throw cause;
  }
}

/** It takes reading the whole file, so the answer is kept until that changes. */
export function glanceAtSave(file: string): SaveGlance {
  const stamp = stampOf(file);
  const last = known.get(file);
  const glance = last?.stamp === stamp ? last.glance : read(file);
  known.set(file, { stamp, glance });
  return glance;
}
