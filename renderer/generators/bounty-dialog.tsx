import { Dices, PencilRuler, Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Catalog } from '../../core/content/catalog';
import { readNumber } from '../../core/content/fields/values';
import { generateBounty, type Bounty } from '../../core/scenario/generators/bounty';
import {
  DIFFICULTIES,
  FRESH_SEEDS,
  MOST_HUNTS,
  USUAL_BOUNTY,
  type Difficulty,
} from '../../core/scenario/generators/bounty-terms';
import { CannotGenerate } from '../../core/scenario/generators/rosters';
import { MOST_SEED } from '../../core/scenario/scenario';
import type { XmlDocument } from '../../core/xml/tree';
import { ask, useApp, useIsLoading } from '../app-store';
import { mayLeaveBattle } from '../battle/playback';
import { playScenario } from '../editor/play';
import { mayReplaceScenario, putOnTable } from '../files/open';
import { Modal } from '../ui/modal';

interface Choice {
  document: XmlDocument;
  plays: boolean;
}

function freshSeed(): string {
  return String(Math.floor(Math.random() * FRESH_SEEDS));
}

function wholeIn(text: string, least: number, most: number): number | undefined {
  const value = readNumber(text.trim());
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
    ? value
    : undefined;
}

/** The hunt for what is typed, or why there is none. */
function draft(
  catalog: Catalog,
  seedText: string,
  difficulty: Difficulty,
  huntsText: string,
): Bounty | string {
  const [seed, hunts] = [wholeIn(seedText, 0, MOST_SEED), wholeIn(huntsText, 1, MOST_HUNTS)];
  if (seed === undefined) return `The seed must be a whole number from 0 to ${MOST_SEED}.`;
  if (hunts === undefined) return `The number of hunts must be a whole number from 1 to ${MOST_HUNTS}.`;
  try {
    return generateBounty(catalog, { seed, difficulty, hunts });
  } catch (cause) {
    if (cause instanceof CannotGenerate) return cause.message;
    throw cause;
  }
}

function BountyDialog({ answer }: { answer: (choice?: Choice) => void }): ReactNode {
  const catalog = useApp((state) => state.library.catalog);
  const isLoading = useIsLoading();
  const [seed, setSeed] = useState(freshSeed);
  const [difficulty, setDifficulty] = useState<Difficulty>(USUAL_BOUNTY.difficulty);
  const [hunts, setHunts] = useState(String(USUAL_BOUNTY.hunts));
  const bounty = useMemo(() => draft(catalog, seed, difficulty, hunts), [catalog, seed, difficulty, hunts]);
  const isRefused = typeof bounty === 'string';
  const take = (plays: boolean): void => {
    if (!isRefused) answer({ document: bounty.document, plays });
  };
  return (
    <Modal title="New bounty hunt" className="wide" onCancel={() => answer()}>
      <div className="bounty-options">
        <label>
          Seed
          <input inputMode="numeric" value={seed} onChange={(event) => setSeed(event.target.value)} />
        </label>
        <button onClick={() => setSeed(freshSeed())}>
          <Dices /> Another
        </button>
        <label>
          Difficulty
          <select value={difficulty} onChange={(event) => setDifficulty(event.target.value as Difficulty)}>
            {Object.keys(DIFFICULTIES).map((level) => (
              <option key={level}>{level}</option>
            ))}
          </select>
        </label>
        <label>
          Hunts
          <input inputMode="numeric" value={hunts} onChange={(event) => setHunts(event.target.value)} />
        </label>
      </div>
      <section className="card bounty-poster" aria-label="Briefing" aria-live="polite">
        {isRefused ? (
          <p className={isLoading ? 'faint' : 'error-text'}>{isLoading ? 'Reading the mods…' : bounty}</p>
        ) : (
          <>
            <strong>{bounty.title}</strong>
            <p>{bounty.briefing}</p>
            <p className="faint">{bounty.odds}</p>
          </>
        )}
      </section>
      <footer>
        <button className="primary" disabled={isRefused} onClick={() => take(true)}>
          <Play /> Play
        </button>
        <button disabled={isRefused} onClick={() => take(false)}>
          <PencilRuler /> Open in the editor
        </button>
        <button onClick={() => answer()}>Cancel</button>
      </footer>
    </Modal>
  );
}

export async function newBounty(): Promise<void> {
  const choice = await ask<Choice>((answer) => <BountyDialog answer={answer} />);
  if (!choice || !(await mayLeaveBattle()) || !(await mayReplaceScenario())) return;
  if ((await putOnTable(choice.document)) && choice.plays) await playScenario();
}
