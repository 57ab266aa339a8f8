import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Library } from '../../../host/routes/library';
import { useApp, useIsLoading } from '../../services/app-store';
import { fileNameOf } from '../../services/files/paths';
import { libraryCaughtUp } from '../../services/catalog/library';
import { Door } from '../../ui/door';
import { playFile } from './scenario-tile';

function trainingIn({ scenarios }: Library): string | undefined {
  return scenarios.find(({ mod, file }) => mod === 'core' && fileNameOf(file) === 'basic-training.xml')?.file;
}

async function train(): Promise<void> {
  await libraryCaughtUp();
  const file = trainingIn(useApp.getState().library);
  if (file) await playFile(file);
}

/** Leads to the core mod's tutorial, unless that mod is switched off. */
export function TrainingDoor(): ReactNode {
  const isLoading = useIsLoading();
  const file = useApp((state) => trainingIn(state.library));
  if (!isLoading && !file) return null;
  return (
    <Door
      icon={GraduationCap}
      title="Learn the controls"
      text="Short lessons in flying, shooting and giving orders."
      onClick={train}
    />
  );
}
