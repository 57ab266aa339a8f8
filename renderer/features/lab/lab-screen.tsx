import { ArrowLeft, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { show } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { Boundary } from '../../ui/boundary';
import { TopBar } from '../../services/commands/top-bar';
import { workshop } from '../../services/definitions/workshop';
import './lab.css';
import { PriceResults } from './price-results';
import { Results } from './results';
import { useChoices, useLab } from './store';
import { StudyForm } from './terms';

export function LabScreen(): ReactNode {
  const result = useLab((state) => state.result);
  const priced = useLab((state) => state.priced);
  const isPricing = useChoices(({ kind }) => kind === 'price');
  const inUse = useOpenScenario((state) => state.inUse);
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <button className="quiet" onClick={() => show(inUse ? 'editor' : 'start')}>
          <ArrowLeft /> Back to the {inUse ? 'editor' : 'start'}
        </button>
        <h1 className="title">Balance lab</h1>
        <button className="quiet" onClick={() => attempt(() => workshop.get().show())}>
          <Wrench /> Workshop
        </button>
      </TopBar>
      <main className="lab grow">
        <StudyForm />
        <Boundary name="The results">
          {isPricing && priced ? (
            <PriceResults result={priced} />
          ) : !isPricing && result ? (
            <Results result={result} />
          ) : (
            <p className="empty fill grow">
              {isPricing
                ? 'Choose ships or fits, and run. The lab fights them in mixed fleets, finds what each is worth, and offers to write that as its cost.'
                : 'Run a study. Then edit the scenario or a mod and run it again, to see what the edit did.'}
            </p>
          )}
        </Boundary>
      </main>
    </div>
  );
}
