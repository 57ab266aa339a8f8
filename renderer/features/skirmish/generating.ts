import { FRESH_SEEDS } from '../../../core/scenario/generators/bounty-terms';
import { CannotGenerate } from '../../../core/scenario/generators/rosters';
import type { XmlDocument } from '../../../core/xml/tree';
import { mayReplaceScenario, scenarioEditor } from '../../services/scenario/editor';
import { mayLeaveBattle, whenceNow } from '../../services/battle/open';

export function freshSeed(): string {
  return String(Math.floor(Math.random() * FRESH_SEEDS));
}

/** What a generator makes, or why it cannot. */
export function tryGenerating<Made>(generate: () => Made): Made | string {
  try {
    return generate();
  } catch (cause) {
    if (cause instanceof CannotGenerate) return cause.message;
    throw cause;
  }
}

/** Puts a generated scenario on the table, and plays it if asked. Returns whether the user let it. */
export async function openGenerated(document: XmlDocument, plays: boolean): Promise<boolean> {
  const whence = whenceNow();
  if (
    !(await mayLeaveBattle()) ||
    !(await mayReplaceScenario()) ||
    !(await scenarioEditor.get().putOnTable(document))
  )
    return false;
  if (plays) await scenarioEditor.get().play(whence);
  return true;
}
