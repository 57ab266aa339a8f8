import type { ReactNode } from 'react';
import { displayName } from '../../core/content/definitions/common';
import { useApp } from '../app-store';
import { CommandButton } from '../ui/command-button';
import { ProblemRow } from '../ui/problem-row';
import { Page } from './page';

const MOST_PROBLEMS = 100;

export function ModsScreen(): ReactNode {
  const { catalog, diagnostics } = useApp((state) => state.library);
  const userMods = useApp((state) => state.session.userMods);
  return (
    <Page
      title="Mods"
      lead={
        <>
          A mod is a folder of XML files with a <code>mod.xml</code>. Put yours in <code>{userMods}</code> and
          reload.
        </>
      }
    >
      <h2>
        Loaded mods
        <CommandButton id="import-naev">Import Naev ships…</CommandButton>
        <CommandButton id="reload-mods">Reload</CommandButton>
      </h2>
      {catalog.mods.map(({ manifest, folder }) => (
        <section key={manifest.id} className="card listing" aria-label={displayName(manifest)}>
          <div className="two-lines">
            <strong>
              {displayName(manifest)} <span className="faint">{manifest.version}</span>
            </strong>
            <p>{manifest.description}</p>
            <span className="faint path">{folder}</span>
          </div>
          <span className="faint">
            {catalog.entries.filter(({ mod }) => mod === manifest.id).length} definitions
          </span>
        </section>
      ))}
      <h2>Problems</h2>
      {diagnostics.length === 0 && <p className="faint">None. Every definition can be used.</p>}
      {diagnostics.slice(0, MOST_PROBLEMS).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {diagnostics.length > MOST_PROBLEMS && (
        <p className="faint">And {diagnostics.length - MOST_PROBLEMS} more.</p>
      )}
    </Page>
  );
}
