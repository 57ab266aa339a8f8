import { requireBattle } from '../../../services/battle/shown';
import { busyWith } from '../../../ui/busy';
import { ask } from '../../../ui/dialog';

/** Shows the report of the battle as it stands. The battle waits meanwhile. Its charts are not needed to start. */
export async function showReport(): Promise<void> {
  const battle = requireBattle();
  const release = battle.hold();
  const [report, { ReportDialog }] = await busyWith('Writing the report', () =>
    Promise.all([battle.simulation.report(), import('./report-dialog')]),
  );
  await ask((answer) => <ReportDialog report={report} onClose={() => answer(undefined)} />);
  release();
}
