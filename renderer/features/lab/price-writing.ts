/** Writing the ticked costs of a result. The host first says what that would change, and the user agrees to it. */
import type { CostsWritten } from '../../../host/lab/app-costs';
import { api, bodyOf } from '../../services/api';
import { workshop } from '../../services/definitions/workshop';
import { messageOf } from '../../ui/notices';
import { useLab, type PriceResult } from './store';

function update(id: string, change: Partial<PriceResult>): void {
  useLab.setState(({ priced }) => (priced?.id === id ? { priced: { ...priced, ...change } } : {}));
}

export function tick({ id, ticked }: PriceResult, keys: readonly string[], isTicked: boolean): void {
  const others = ticked.filter((key) => !keys.includes(key));
  update(id, { ticked: isTicked ? [...others, ...keys] : others, preview: undefined, fault: undefined });
}

export function dropPreview({ id }: PriceResult): void {
  update(id, { preview: undefined });
}

async function ask(
  isPreview: boolean,
  take: (answer: CostsWritten, asked: PriceResult) => Partial<PriceResult>,
): Promise<void> {
  const { priced } = useLab.getState();
  if (!priced || priced.isBusy) return;
  const { id, ticked } = priced;
  update(id, { isBusy: true, fault: undefined, report: undefined });
  try {
    // Once it is saved, an edit to one of the files is a change that the host refuses to write over.
    await workshop.get().save();
    const answer = await bodyOf(
      api.lab[':id'].costs.$post({ param: { id }, json: { keys: ticked, isPreview } }),
    );
    update(id, { ...take(answer, priced), isBusy: false });
  } catch (cause) {
    update(id, { fault: messageOf(cause), preview: undefined, isBusy: false });
  }
}

export function previewCosts(): Promise<void> {
  return ask(true, (preview) => ({ preview }));
}

export function writeCosts(): Promise<void> {
  return ask(false, (report, { written, ticked }) => ({
    report,
    preview: undefined,
    ticked: [],
    written: [...written, ...ticked],
  }));
}
