import { workshop } from '../../services/definitions/workshop';
import { onDiskChange } from '../../services/files/disk';
import { registerRecovery } from '../../services/files/recover';
import { openInWorkshop, showWorkshop } from './entering';
import { loadWorkshop, workshopIfLoaded } from './lazy';

/** Offers the workshop to the services, without loading it. */
export function connectWorkshop(): void {
  workshop.provide({
    show: showWorkshop,
    openMod: openInWorkshop,
    save: async () => workshopIfLoaded()?.saveAll(),
    release: async (folder) => workshopIfLoaded()?.releaseMod(folder) ?? true,
    typingPaused: async () => workshopIfLoaded()?.typingPaused(),
  });
  onDiskChange(async () => workshopIfLoaded()?.followOutsideChanges());
  registerRecovery({
    matches: ({ mod }) => Boolean(mod),
    async recover({ mod = '', ...work }) {
      await (await loadWorkshop()).recoverEdits(mod, work);
      return true;
    },
  });
}
