import { Dices, PencilRuler, Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Catalog } from '../../../core/content/catalog';
import { generateBounty, type Bounty } from '../../../core/scenario/generators/bounty';
import {
  DIFFICULTIES,
  MOST_HUNTS,
  USUAL_BOUNTY,
  type Difficulty,
} from '../../../core/scenario/generators/bounty-terms';
import { MOST_SEED } from '../../../core/scenario/elements/scenario';
import type { XmlDocument } from '../../../core/xml/tree';
import { ask } from '../../ui/dialog';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { Modal } from '../../ui/modal';
import { tryGenerating, freshSeed, openGenerated } from './generating';
import { wholeIn } from '../../ui/whole-number';

interface Choice {
  document: XmlDocument;
  plays: boolean;
}

function bountyOf(catalog: Catalog, seed: string, difficulty: Difficulty, hunts: string): Bounty {
  return generateBounty(catalog, {
    seed: wholeIn(seed, 0, MOST_SEED, 'seed'),
    difficulty,
    hunts: wholeIn(hunts, 1, MOST_HUNTS, 'number of hunts'),
  });
}

function BountyDialog({ answer }: { answer: (choice?: Choice) => void }): ReactNode {
  const { catalog, isLoading, ...unused } = useEnabledMods();
  const [seed, setSeed] = useState(freshSeed);
  const [difficulty, setDifficulty] = useState<Difficulty>(USUAL_BOUNTY.difficulty);
  const [hunts, setHunts] = useState(String(USUAL_BOUNTY.hunts));
  const bounty = useMemo(
    () => tryGenerating(() => bountyOf(catalog, seed, difficulty, hunts)),
    [catalog, seed, difficulty, hunts],
  );
  const isRefused = typeof bounty === 'string';
  const take = (plays: boolean): void => {
    if (!isRefused) answer({ document: bounty.document, plays });
  };
  return (
    <Modal title="New bounty hunt" className="wide" onCancel={() => answer()}>
      <div className="generator-options">
        <label>
          Seed
          <input inputMode="numeric" value={seed} onChange={(event) => setSeed(event.target.value)} />
        </label>
        <button data-repeats onClick={() => setSeed(freshSeed())}>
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
      <LeftOutMods {...unused} />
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
  if (choice) await openGenerated(choice.document, choice.plays);
}
