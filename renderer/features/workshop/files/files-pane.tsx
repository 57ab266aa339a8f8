import { ChevronDown, ChevronRight, CircleCheck, FilePlus, Lock } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { ModInfo } from '../../../../core/content/catalog';
import { displayName } from '../../../../core/content/definitions/common';
import { isError, type Diagnostic } from '../../../../core/xml/diagnostic';
import { attempt } from '../../../ui/notices';
import { IconButton } from '../../../ui/icon-button';
import { LongList } from '../../../ui/long-list';
import { ProblemRow } from '../../../services/problems/problem-row';
import { matcher, searchable } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import { errorsFirst } from '../../../ui/severity';
import { openFound } from '../definitions/editing';
import { askForNewFile } from './file-actions';
import { filesByMod, wordsByFile, type FileRow } from './file-rows';
import { openAt, useWorkshop } from '../store';

function Count({ problems }: { problems: readonly Diagnostic[] }): ReactNode {
  if (problems.length === 0) return null;
  const kind = problems.some(isError) ? 'error' : 'warning';
  return (
    <span className={`badge end ${kind}`} title={kind === 'error' ? 'Has errors' : 'Has warnings'}>
      {problems.length}
    </span>
  );
}

function FileButton({
  row: { file, path },
  problems,
  typed,
}: {
  row: FileRow;
  problems?: Diagnostic[];
  typed: string;
}): ReactNode {
  const isOpen = useWorkshop((state) => state.file === file);
  const slash = path.lastIndexOf('/') + 1;
  return (
    <button
      className="row file-row"
      aria-pressed={isOpen}
      title={path}
      onClick={() => attempt(() => openFound(file, typed))}
    >
      <span className="path">
        <span className="faint">{path.slice(0, slash)}</span>
        {path.slice(slash)}
      </span>
      <Count problems={problems ?? []} />
    </button>
  );
}

function Files({ problems }: { problems: Diagnostic[] }): ReactNode {
  const [typed, setTyped] = useState('');
  /** The mods that the user has folded or unfolded. At first only their own is unfolded. */
  const [toggled, setToggled] = useState<readonly string[]>([]);
  const own = useWorkshop((state) => state.mod?.folder);
  const open = useWorkshop((state) => state.file);
  const mods = useWorkshop((state) => state.catalog.mods);
  const files = useWorkshop((state) => state.files);
  const searched = useDeferredValue(useWorkshop((state) => (typed ? state.catalog : undefined)));
  const byMod = useMemo(() => filesByMod(mods, files), [mods, files]);
  const words = useMemo(() => searched && wordsByFile(searched), [searched]);
  const byFile = useMemo(() => {
    const found = new Map<string, Diagnostic[]>(problems.map(({ file }) => [file, []]));
    for (const problem of problems) found.get(problem.file)?.push(problem);
    return found;
  }, [problems]);
  const rows = useMemo(() => {
    const matches = matcher(typed);
    return mods
      .toSorted((a, b) => Number(b.folder === own) - Number(a.folder === own))
      .flatMap((mod): (FileRow | (ModInfo & { isUnfolded: boolean }))[] => {
        const all = byMod.get(mod.folder) ?? [];
        const found = typed
          ? all.filter(({ file, path }) => matches(searchable(path) + (words?.get(file) ?? '')))
          : all;
        const isUnfolded = typed !== '' || (mod.folder === own) !== toggled.includes(mod.folder);
        return found.length === 0 ? [] : [{ ...mod, isUnfolded }, ...(isUnfolded ? found : [])];
      });
  }, [mods, byMod, own, typed, words, toggled]);
  const current = useMemo(() => rows.findIndex((row) => 'file' in row && row.file === open), [rows, open]);
  const toggle = (folder: string): void =>
    setToggled(toggled.includes(folder) ? toggled.filter((each) => each !== folder) : [...toggled, folder]);
  return (
    <>
      <div className="file-search">
        <SearchField label="Search files" placeholder="File, id or name" value={typed} onChange={setTyped} />
        <IconButton icon={FilePlus} label="New file" onClick={() => attempt(askForNewFile)} />
      </div>
      {rows.length === 0 && typed && <p className="empty">No file matches.</p>}
      <LongList label="Files" items={rows} rowHeight={26} current={current}>
        {(row) =>
          'file' in row ? (
            <FileButton row={row} typed={typed} problems={byFile.get(row.file)} />
          ) : (
            <button className="row mod-row" aria-expanded={row.isUnfolded} onClick={() => toggle(row.folder)}>
              {row.isUnfolded ? <ChevronDown /> : <ChevronRight />}
              <strong>{displayName(row.manifest)}</strong>
              {row.folder !== own && <Lock className="end faint" aria-label="Read-only" />}
            </button>
          )
        }
      </LongList>
    </>
  );
}

function Problems({ problems }: { problems: Diagnostic[] }): ReactNode {
  const sorted = useMemo(() => problems.toSorted(errorsFirst), [problems]);
  if (problems.length === 0)
    return (
      <p className="empty">
        <CircleCheck className="good" /> No problems.
      </p>
    );
  return (
    <LongList label="Problems" items={sorted} rowHeight={80}>
      {(problem) => (
        <ProblemRow problem={problem} onClick={() => attempt(() => openAt(problem.file, problem))} />
      )}
    </LongList>
  );
}

export function FilesPane(): ReactNode {
  const problems = useWorkshop((state) => state.problems);
  return (
    <Tabs.Root className="panel grow files-pane" defaultValue="files">
      <Tabs.List className="tabs">
        <Tabs.Trigger value="files">Files</Tabs.Trigger>
        <Tabs.Trigger value="problems">
          Problems <Count problems={problems} />
        </Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="files" className="tab" tabIndex={-1}>
        <Files problems={problems} />
      </Tabs.Content>
      <Tabs.Content value="problems" className="tab" tabIndex={-1}>
        <Problems problems={problems} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
