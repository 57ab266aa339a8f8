import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ScenarioCard } from '../../../host/mods/scenario-cards';
import type { Library } from '../../../host/routes/library';
import { useApp, useIsLoading } from '../../services/app-store';
import { fileNameOf } from '../../services/files/paths';
import { libraryCaughtUp } from '../../services/catalog/library';
import { Door } from '../../ui/door';
import { playCard } from './scenario-tile';

function trainingIn({ scenarios }: Library): ScenarioCard | undefined {
  return scenarios.find(({ mod, file }) => mod === 'core' && fileNameOf(file) === 'basic-training.xml');
}

async function train(): Promise<void> {
  await libraryCaughtUp();
  const card = trainingIn(useApp.getState().library);
  if (card) await playCard(card);
}

/** Leads to the core mod's tutorial, unless that mod is switched off. */
export function TrainingDoor(): ReactNode {
  const isLoading = useIsLoading();
  const card = useApp((state) => trainingIn(state.library));
  if (!isLoading && !card) return null;
  return (
    <Door
      icon={GraduationCap}
      title="Learn the controls"
      text="Short lessons in flying, shooting and giving orders."
      onClick={train}
    />
  );
}
