import { Cog, Crosshair, FlaskConical, PencilRuler, Swords, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { show, useApp } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { FileIcon } from '../../services/files/file-icon';
import { openFile } from '../../services/files/open';
import { fileNameOf, folderOf } from '../../services/files/paths';
import { workshop } from '../../services/definitions/workshop';
import { CommandButton } from '../../services/commands/command-button';
import { Door } from '../../ui/door';
import { QuickFightDoor } from './quick-fight-door';
import { ScreenPage } from '../../services/page';
import { TrainingDoor } from './training-door';
import { runCommand } from '../../services/commands/registry';
import { scenarioEditor } from '../../services/scenario/editor';

export function StartScreen(): ReactNode {
  const recent = useApp((state) => state.session.recent);
  const inUse = useOpenScenario((state) => state.inUse);
  return (
    <ScreenPage title="Sandtable" lead="Lay out a battle, then watch it, command it or fly in it.">
      <div className="doors banners">
        <QuickFightDoor />
        <TrainingDoor />
        <Door
          icon={Cog}
          title="Refit a ship"
          text="Choose its guns, and try them in a fight."
          onClick={() => runCommand('refit')}
        />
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
          onClick={() => runCommand('new-bounty')}
        />
        <Door
          icon={PencilRuler}
          title="Edit a battle"
          text={
            inUse
              ? 'Go back to the scenario on your table.'
              : 'Start from an empty table and place two fleets.'
          }
          onClick={() => (inUse ? show('editor') : scenarioEditor.get().newScenario())}
        />
        <Door
          icon={Wrench}
          title="Make a mod"
          text="Draw, write and test your own ships, or install other people's mods."
          onClick={() => workshop.get().show()}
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
    </ScreenPage>
  );
}
