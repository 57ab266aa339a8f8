import { CircleCheck, FolderOpen, Share2, Trash2, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import satisfies from 'semver/functions/satisfies';
import { modNamed } from '../../../core/content/catalog';
import type { Requirement } from '../../../core/content/definitions/manifest';
import { counted } from '../../../core/counted';
import type { Diagnostic } from '../../../core/xml/diagnostic';
import { useApp } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { LongList } from '../../ui/long-list';
import { ProblemRow } from '../../services/problems/problem-row';
import { workshop } from '../../services/definitions/workshop';
import { revealMod } from './actions';
import { uninstall } from './installing';
import { ProblemCount } from './mod-list';
import { packToShare } from './packing';
import { nameOfMod, type Standing } from './standing';

function Conflict({ between }: { between: string[] }): ReactNode {
  const library = useApp((state) => state.library);
  const names = between.map((id) => nameOfMod(library, id));
  return (
    <strong className="verdict">
      {names.at(-1)} wins over {names.slice(0, -1).join(' and ')}
    </strong>
  );
}

/** `otherwise` is said when there are none. */
export function ModProblems({
  problems,
  otherwise,
}: {
  problems: Diagnostic[];
  otherwise: ReactNode;
}): ReactNode {
  return (
    <>
      <h3>
        Problems and conflicts <ProblemCount problems={problems} />
      </h3>
      {problems.length === 0 ? (
        <p className="empty">{otherwise}</p>
      ) : (
        <LongList label="Problems" items={problems} rowHeight={68}>
          {(problem) => (
            <ProblemRow problem={problem}>
              {problem.between && <Conflict between={problem.between} />}
            </ProblemRow>
          )}
        </LongList>
      )}
    </>
  );
}

export const ALL_WELL = (
  <>
    <CircleCheck className="good" /> None. Every definition can be used.
  </>
);

function Need({ wanted: { mod, version } }: { wanted: Requirement }): ReactNode {
  const library = useApp((state) => state.library);
  const found = modNamed(library.catalog, mod)?.manifest.version;
  const isMet = found && satisfies(found, version ?? '*', { includePrerelease: true });
  return (
    <div>
      {nameOfMod(library, mod)} {version}{' '}
      <span className={isMet ? 'faint' : 'error-text'}>
        ({found ? `${found} is installed` : 'not installed'})
      </span>
    </div>
  );
}

function stateOf({ isLoaded, isVisitor, loadsFirst, neededBy }: Standing): string {
  const sentences = [
    isLoaded ? 'Loaded' : 'Not loaded',
    neededBy.length > 0 && `: ${neededBy.join(', ')}`,
    '.',
    loadsFirst && " A scenario's own mods load before the others, whatever their place in the list.",
    isVisitor && ' It lies outside your mods folder, so only the scenarios that need it use it.',
  ];
  return sentences.filter(Boolean).join('');
}

export function ModDetails({ mod }: { mod: Standing }): ReactNode {
  const { manifest, name, folder, isLoaded, problems } = mod;
  const { id, version, author, license, description, requires } = manifest;
  const { catalog, scenarios, editable, removable } = useApp((state) => state.library);
  const count = (items: { mod: string }[], noun: string): string =>
    counted(items.filter((each) => each.mod === id).length, noun);
  const facts = {
    Id: id,
    Author: author,
    License: license,
    Requires:
      requires.length > 0 ? requires.map((each, index) => <Need key={index} wanted={each} />) : 'nothing',
    Holds: isLoaded && `${count(catalog.entries, 'definition')}, ${count(scenarios, 'scenario')}`,
    State: stateOf(mod),
    Place: folder,
  };
  return (
    <>
      <h2>
        {name} <span className="faint">{version}</span>
        <button className="end" onClick={() => attempt(() => revealMod(id))}>
          <FolderOpen /> Open its folder
        </button>
        {editable.includes(folder) && (
          <>
            <button onClick={() => attempt(() => workshop.get().openMod(folder))}>
              <Wrench /> Open in the workshop
            </button>
            <button onClick={() => attempt(() => packToShare(mod))}>
              <Share2 /> Pack to share
            </button>
          </>
        )}
        {removable.includes(folder) && (
          <button onClick={() => attempt(() => uninstall(mod))}>
            <Trash2 /> Uninstall…
          </button>
        )}
      </h2>
      <div className="about">
        {description && <p>{description}</p>}
        <dl>
          {Object.entries(facts).map(
            ([term, fact]) =>
              fact && (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{fact}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
      <ModProblems
        problems={problems}
        otherwise={isLoaded ? ALL_WELL : 'Enable the mod to have its files checked.'}
      />
    </>
  );
}
