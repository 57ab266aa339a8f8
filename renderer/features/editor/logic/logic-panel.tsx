import { ChevronDown, FolderInput } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useMemo, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import type { LogicTag } from '../../../../core/scenario/editing/logic-parts';
import { partsNamed, type Part } from '../../../../core/scenario/view';
import { fullMessage, isError } from '../../../../core/xml/diagnostic';
import { attributeOf } from '../../../../core/xml/tree';
import { runCommand } from '../../../services/commands/registry';
import { TEMPLATE_COMMANDS } from '../commands/logic-commands';
import { CommandButton } from '../../../services/commands/command-button';
import { CommandItems } from '../../../services/commands/command-items';
import { IconButton } from '../../../ui/icon-button';
import { LongList } from '../../../ui/long-list';
import { matcher, searchable } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import { SeverityIcon } from '../../../ui/severity';
import type { Scene } from '../scene';
import { selectElements } from '../selection';
import { useEditor, useScene } from '../store';
import { dragSource, dropTarget } from './dragging';
import { LOGIC_ICONS } from './icons';
import { logicOf, moveToMission, selectedLogic, showLogic, wayOf } from './listing';
import { LogicMenuItem, Menu } from './menu';
import { sentenceOf } from './sentences';
import { useTroubles } from './troubles';

/** What a click selects: the row, or with Mod one more or fewer, or with Shift all from the first selected. */
function choose(rows: readonly Part[], part: Part, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  const { key } = part.element;
  const keys = rows.map(({ element }) => element.key);
  const { selection } = useEditor.getState();
  const anchor = keys.findIndex((each) => selection.has(each));
  const index = keys.indexOf(key);
  if (ctrlKey || metaKey) selectElements(keys.filter((each) => selection.has(each) !== (each === key)));
  else if (shiftKey && anchor >= 0)
    selectElements(keys.slice(Math.min(anchor, index), Math.max(anchor, index) + 1));
  else showLogic([key]);
}

/** The focus follows the arrow keys, or it would be lost with a row that has scrolled out of the list. */
function keepFocus(row: HTMLElement | null): void {
  if (useEditor.getState().selection.size === 1 && document.activeElement?.matches('.logic-row'))
    row?.focus({ preventScroll: true });
}

function LogicRow({ scene, rows, part }: { scene: Scene; rows: readonly Part[]; part: Part }): ReactNode {
  const { key, name } = part.element;
  const isSelected = useEditor((state) => state.selection.has(key));
  const trouble = useTroubles().worst.get(key);
  const Icon = LOGIC_ICONS[name as LogicTag];
  return (
    <button
      ref={isSelected ? keepFocus : undefined}
      className="problem logic-row"
      data-nested={part.parent && ''}
      aria-pressed={isSelected}
      title={trouble && fullMessage(trouble)}
      onClick={(event) => choose(rows, part, event)}
      {...dragSource(part)}
      {...dropTarget({ parent: part }, { parent: part.parent, before: part })}
    >
      <Icon aria-label={capitalised(name)} />
      <span>{sentenceOf(scene, part)}</span>
      <span className="faint">
        {trouble && <SeverityIcon isError={isError(trouble)} />} {attributeOf(part.element, 'id')?.value}
      </span>
    </button>
  );
}

function MissionItems({ scene }: { scene: Scene }): ReactNode {
  const isInside = selectedLogic().some(({ parent }) => parent);
  return (
    <>
      {partsNamed(scene.view, 'mission').map((mission) => (
        <LogicMenuItem key={mission.element.key} run={() => moveToMission(mission)}>
          Into {mission.value.name ?? mission.value.id}
        </LogicMenuItem>
      ))}
      <LogicMenuItem run={isInside ? () => moveToMission() : undefined}>Out of its mission</LogicMenuItem>
    </>
  );
}

/** The rows that hold every word of a search, with the missions that they are in. */
function rowsFor(scene: Scene, search: string): Part[] {
  const all = logicOf(scene.view);
  if (!search.trim()) return all;
  const matches = matcher(search);
  const wordsOf = (part: Part): string =>
    `${part.element.name} ${attributeOf(part.element, 'id')?.value ?? ''} ${sentenceOf(scene, part)}`;
  const found = new Set(
    all.filter((part) => matches(searchable(wordsOf(part)))).flatMap((part) => [part, part.parent]),
  );
  return all.filter((part) => found.has(part));
}

export function LogicPanel(): ReactNode {
  const scene = useScene();
  const [search, setSearch] = useState('');
  const rows = useMemo(() => rowsFor(scene, search), [scene, search]);
  const selection = useEditor((state) => state.selection);
  const current = rows.findLastIndex(({ element }) => selection.has(element.key));
  const step = (event: KeyboardEvent): void => {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    if (event.altKey) runCommand(way < 0 ? 'logic-up' : 'logic-down');
    else if (current + way in rows) showLogic([rows[current + way].element.key]);
  };
  return (
    <>
      <div className="logic-bar">
        <CommandButton id="add-trigger" className="quiet">
          Trigger
        </CommandButton>
        <CommandButton id="add-objective" className="quiet">
          Objective
        </CommandButton>
        <CommandButton id="add-mission" className="quiet">
          Mission
        </CommandButton>
        <Menu
          button={
            <button className="quiet">
              Templates <ChevronDown />
            </button>
          }
        >
          <CommandItems parts={DropdownMenu} commands={TEMPLATE_COMMANDS} />
        </Menu>
        <SearchField
          label="Search the triggers"

          value={search}
          onChange={setSearch}
        />
        <CommandButton id="logic-up" />
        <CommandButton id="logic-down" />
        <Menu
          button={
            <IconButton
              label="Move to a mission"
              icon={FolderInput}
              disabled={current < 0 || partsNamed(scene.view, 'mission').length === 0}
            />
          }
        >
          <MissionItems scene={scene} />
        </Menu>
        <CommandButton id="duplicate" repeats={false} />
      </div>
      {rows.length > 0 ? (
        <div className="logic-list" onKeyDown={step}>
          <LongList label="Triggers and objectives" items={rows} rowHeight={30} current={current}>
            {(part) => <LogicRow scene={scene} rows={rows} part={part} />}
          </LongList>
        </div>
      ) : (
        <p className="empty">
          {search.trim()
            ? 'Nothing matches. Try fewer words.'
            : 'The last side standing wins. For more, add a trigger or an objective, or start from a template.'}
        </p>
      )}
    </>
  );
}
