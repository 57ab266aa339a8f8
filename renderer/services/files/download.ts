import type { Download } from '../../../host/desktop-bridge';
import { desktop } from '../api';
import { messageOf, notify } from '../../ui/notices';
import { fileNameOf } from './paths';

/** A browser does not tell a page what becomes of a download. */
export type DownloadOutcome = Download['outcome'] | 'left-to-browser';

/**
 * Offers the user a file, such as a report, that the window itself has no right to write. It tells the user and
 * the caller how that ended. `advice` is added to the notice, unless there is no file.
 */
export async function download(name: string, content: BlobPart, advice = ''): Promise<DownloadOutcome> {
  const blob = new Blob([content]);
  if (!desktop) {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
    notify(`Sent ${name} to your browser's downloads. ${advice}`.trim());
    return 'left-to-browser';
  }
  const result = await desktop.download(name, new Uint8Array(await blob.arrayBuffer()));
  if (result.outcome === 'written') notify(`Saved ${fileNameOf(result.path)}. ${advice}`.trim());
  if (result.outcome === 'failed') notify(messageOf(result.reason), true);
  return result.outcome;
}
