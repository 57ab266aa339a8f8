import { Crosshair, FlaskConical, PencilRuler, Swords, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { show, useApp } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { useEditor } from '../editor/store';
import { FileIcon } from '../../services/files/file-icon';
import { newFile, openFile } from '../../services/files/open';
import { fileNameOf, folderOf } from '../../services/files/paths';
import { newBounty } from '../skirmish/bounty-dialog';
import { showWorkshop } from '../workshop/door';
import { CommandButton } from '../../services/commands/command-button';
import { Door, QuickFightDoor } from './door';
import { Page } from './page';
import { TrainingDoor } from './training-door';

export function StartScreen(): ReactNode {
  const recent = useApp((state) => state.session.recent);
  const inUse = useEditor((state) => state.inUse);
  return (
    <Page title="Sandtable" lead="Lay out a battle, then watch it, command it or fly in it.">
      <div className="doors banners">
        <QuickFightDoor />
        <TrainingDoor />
      </div>
      <div className="doors">
        <Door
          icon={Swords}
          title="Instant action"
          text="Pick a ready-made battle, or build a skirmish."
          onClick={() => show('gallery')}
        />
        <Door
          icon={Crosshair}
          title="Bounty hunt"
          text="Draw a new target from your mods, and go after it."
          onClick={newBounty}
        />
        <Door
          icon={PencilRuler}
          title="Edit a battle"
          text={
            inUse
              ? 'Go back to the scenario on your table.'
              : 'Start from an empty table and place two fleets.'
          }
          onClick={inUse ? () => show('editor') : newFile}
        />
        <Door
          icon={Wrench}
          title="Make a mod"
          text="Draw, write and test your own ships, or install other people's mods."
          onClick={showWorkshop}
        />
        <Door
          icon={FlaskConical}
          title="Balance lab"
          text="Play a battle many times, and see who wins and why."
          onClick={() => show('lab')}
        />
      </div>
      <h2>
        Recent files
        <CommandButton id="open">Open…</CommandButton>
        <CommandButton id="saved-battles">Saved battles…</CommandButton>
        <CommandButton id="help">Manual</CommandButton>
      </h2>
      {recent.length === 0 && (
        <p className="faint">The scenarios and battles that you open or save will be listed here.</p>
      )}
      {recent.map((file) => (
        <button key={file} className="row" onClick={() => attempt(() => openFile(file))}>
          <FileIcon path={file} />
          <strong>{fileNameOf(file)}</strong>
          <span className="faint path">{folderOf(file)}</span>
        </button>
      ))}
    </Page>
  );
}
