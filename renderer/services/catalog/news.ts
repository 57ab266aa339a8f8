import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { attempt, messageOf } from '../../ui/notices';
import { workshop } from '../definitions/workshop';
import { followDiskChanges } from '../files/disk';
import { refreshLibrary } from './library';

const RETRY_MILLISECONDS = 2000;

/** Looks again at everything that the window shows from disk. */
export async function lookAgain(): Promise<void> {
  // Loading the library keeps the host from checking a keystroke, so it waits while they come.
  await Promise.all([workshop.get().typingPaused().then(refreshLibrary), followDiskChanges()]);
}

/** Waits for the host's word of changed files and of its progress, for as long as the window is open. */
export async function followNews(): Promise<never> {
  let last = { serial: -1, revision: 0 };
  for (;;) {
    try {
      const bulletin = await bodyOf(api.news.$get({ query: { after: String(last.serial) } }));
      useApp.setState({ progress: bulletin.progress, hostLost: undefined });
      if (bulletin.revision !== last.revision) attempt(lookAgain);
      last = bulletin;
    } catch (cause) {
      useApp.setState({ hostLost: messageOf(cause) });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}
