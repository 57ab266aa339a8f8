import { choose } from '../../ui/choose';
import { leftAutosaves, type AutosavedWork } from './autosaves';
import { fileNameOf } from './paths';

/** How a feature takes up the autosaves that it wrote. */
export interface Recovery {
  matches(work: AutosavedWork): boolean;
  /** Returns whether the work is open, and safe without the old autosave. */
  recover(work: AutosavedWork): Promise<boolean>;
  /** Whether the offers end once one is taken, because the next would replace it. */
  isExclusive?: boolean;
}

const recoveries = new Set<Recovery>();

export function registerRecovery(recovery: Recovery): void {
  recoveries.add(recovery);
}

/** Offers the work that windows left unsaved. What is not answered is kept. */
export async function offerRecovery(): Promise<void> {
  for (const { work, time, slot } of await leftAutosaves()) {
    const recovery = [...recoveries].find((each) => each.matches(work));
    if (!recovery) continue;
    const where = work.origin ? `to ${fileNameOf(work.origin.file)} ` : '';
    const choice = await choose(
      `Recover “${work.title}”?`,
      `Sandtable closed before your changes ${where}were saved. A copy was kept on ${new Date(time).toLocaleString()}. Cancel keeps it for the next start.`,
      { recover: 'Recover', discard: 'Discard' },
    );
    if (choice === 'discard' || (choice === 'recover' && (await recovery.recover(work)))) await slot.clear();
    if (choice === 'recover' && recovery.isExclusive) return;
  }
}
