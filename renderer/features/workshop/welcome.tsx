import { Package, Plus, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { displayName } from '../../../core/content/definitions/common';
import { useApp } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { busyWith } from '../../ui/busy';
import { fileNameOf } from '../../services/files/paths';
import { modManager } from '../../services/mods';
import { ScreenPage } from '../../services/page';
import { Door } from '../../ui/door';
import { workOn } from './open-mod';

/** The workshop before a mod is chosen. */
export function Welcome(): ReactNode {
  const { catalog, editable } = useApp((state) => state.library);
  // A mod that another with its id hides is in no catalog, and it is here that its id can be mended.
  const mods = editable.map((folder) => {
    const found = catalog.mods.find((each) => each.folder === folder);
    return { folder, name: found ? displayName(found.manifest) : fileNameOf(folder) };
  });
  return (
    <ScreenPage title="Workshop" lead="Draw a ship, write its XML, and see at once how it fights.">
      <div className="doors">
        <Door
          icon={Plus}
          title="New mod"
          text="Start with two ships and a scenario, and make them your own."
          onClick={() => modManager.get().startNew(workOn)}
        />
        <Door
          icon={Package}
          title="Install and order mods"
          text="Add other people's mods, and choose which are loaded."
          onClick={() => modManager.get().show()}
        />
      </div>
      <h2>Your mods</h2>
      {mods.length === 0 && <p className="faint">The mods that you make will be listed here.</p>}
      {mods.map(({ folder, name }) => (
        <button
          key={folder}
          className="row"
          onClick={() => attempt(() => busyWith('Opening the mod', () => workOn(folder)))}
        >
          <Wrench />
          <strong>{name}</strong>
          <span className="faint path">{folder}</span>
        </button>
      ))}
    </ScreenPage>
  );
}
