import { ArrowLeft, FolderOpen, PackagePlus, Plus } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { requiredMods } from '../../../core/scenario/view';
import { api, bodyOf } from '../../services/api';
import { show, useApp, useIsLoading } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { CommandButton } from '../../services/commands/command-button';
import { TopBar } from '../../services/commands/top-bar';
import { useAnswer } from '../../ui/use-answer';
import { revealMod, useMods } from './actions';
import { installZips } from './installing';
import { needsOf } from '../../services/catalog/library';
import { ALL_WELL, ModDetails, ModProblems } from './mod-details';
import { ModList } from './mod-list';
import { startNewMod } from './new-mod';
import { allProblems, standingsIn } from './standing';

function DropZone(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="drop-zone">
      <span className="faint">Drop a mod's zip on this window, or</span>
      <button onClick={() => input.current?.click()}>
        <PackagePlus /> Install a zip…
      </button>
      <input
        ref={input}
        type="file"
        accept=".zip"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again would be no change.
          target.value = '';
          attempt(() => installZips(files));
        }}
      />
    </div>
  );
}

export function ModsScreen(): ReactNode {
  const loaded = useApp((state) => state.library);
  // The scenarios' problems take longer to find, and join the others then.
  const { answer: inScenarios, error } = useAnswer(
    () => bodyOf(api['scenario-problems'].$get({ query: needsOf(useOpenScenario.getState()) })),
    loaded,
  );
  const library = useMemo(
    () => ({ ...loaded, diagnostics: loaded.diagnostics.concat(inScenarios ?? []) }),
    [loaded, inScenarios],
  );
  const userMods = useApp((state) => state.session.userMods);
  const isLoading = useIsLoading();
  const document = useOpenScenario((state) => state.document);
  const { chosen, cameFrom } = useMods();
  const standings = useMemo(() => standingsIn(library, requiredMods(document)), [library, document]);
  const mod = standings.get(chosen ?? '');
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <button className="quiet" onClick={() => show(cameFrom)}>
          <ArrowLeft /> Back
        </button>
        <h1 className="title">Mods</h1>
        <button className="quiet" title={userMods} onClick={() => attempt(revealMod)}>
          <FolderOpen /> Open your mods folder
        </button>
        <CommandButton id="import-naev" className="quiet">
          Import Naev ships…
        </CommandButton>
        <button className="primary" onClick={() => attempt(startNewMod)}>
          <Plus /> New mod…
        </button>
      </TopBar>
      <main className="mods grow">
        <section className="side panel">
          <h2>
            Load order <span className="faint">Of two that conflict, the lower wins</span>
          </h2>
          <button className="row" aria-pressed={!mod} onClick={() => useMods.setState({ chosen: undefined })}>
            <strong>All mods</strong>
          </button>
          <ModList standings={standings} />
          <DropZone />
        </section>
        <section key={chosen} className="mod-details" aria-label="Details">
          {mod ? (
            <ModDetails mod={mod} />
          ) : (
            <>
              <h2>All mods</h2>
              <p className="about">
                A mod is a folder of XML files with a <code>mod.xml</code>, or a zip of one. Yours are in{' '}
                <code>{userMods}</code>. Save a file there, and this screen and the editor follow.
              </p>
              <ModProblems
                problems={allProblems(library)}
                otherwise={error ?? (isLoading || !inScenarios ? 'Reading the mods…' : ALL_WELL)}
              />
            </>
          )}
        </section>
      </main>
    </div>
  );
}
