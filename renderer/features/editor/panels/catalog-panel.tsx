import { useMemo, useState, type ReactNode } from 'react';
import { modNamed, type Catalog } from '../../../../core/content/catalog';
import { displayName } from '../../../../core/content/definitions/common';
import type { Scenery } from '../../../../core/content/definitions/scenery';
import { classNameOf, classOf, labelsOf, type UnitType } from '../../../../core/content/definitions/ship';
import { BUILT_IN_LABELS } from '../../../../core/content/definitions/ship-class';
import { designName } from '../../../../core/content/fits/designs';
import { useIsLoading } from '../../../services/app-store';
import { INK } from '../../../canvas/colors';
import { Thumbnail } from '../../../canvas/thumbnail';
import { LongList } from '../../../ui/long-list';
import { matcher, searchable } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import { placingFaction, typeToPlace } from '../edits/placing';
import { StampsPanel } from './stamps';
import { useEditor, type Placeable } from '../store';

interface Item {
  entry: Placeable;
  type: UnitType | Scenery;
  name: string;
  kind: string;
  mod: string;
  /** Everything that a search looks through. */
  words: string;
}

const KINDS = [...BUILT_IN_LABELS, 'scenery'];

/** What can be placed: the scenario's own mod first, then by mod, class and name. */
function itemsOf(catalog: Catalog, home: string | undefined): Item[] {
  const names = new Map(catalog.mods.map(({ manifest }) => [manifest.id, displayName(manifest)]));
  const items = catalog.entries.flatMap((each) => {
    const entry = each as Placeable;
    const type = ['ship', 'fit', 'scenery'].includes(each.space) && typeToPlace(catalog, entry);
    if (!type) return [];
    const [kind, tags] = type.tag === 'scenery' ? [type.tag, []] : [classNameOf(type), labelsOf(type)];
    const name = designName(type);
    const mod = names.get(entry.mod) ?? entry.mod;
    return [
      {
        entry,
        type,
        name,
        kind,
        mod,
        words: searchable([name, entry.key, kind, type.tag, entry.space, mod, ...tags].join(' ')),
      },
    ];
  });
  const rank = ({ entry }: Item): number =>
    entry.mod === home ? -1 : catalog.mods.indexOf(modNamed(catalog, entry.mod) ?? catalog.mods[0]);
  const size = ({ type }: Item): number => KINDS.indexOf(type.tag === 'scenery' ? type.tag : classOf(type));
  const collator = new Intl.Collator();
  return items.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      size(a) - size(b) ||
      collator.compare(a.kind, b.kind) ||
      collator.compare(a.name, b.name),
  );
}

function CatalogRow({ catalog, item, color }: { catalog: Catalog; item: Item; color: string }): ReactNode {
  const { entry, type, name, kind, mod } = item;
  const isArmed = useEditor(({ armed }) => armed?.key === entry.key && armed.space === entry.space);
  const arm = (armed: Placeable | undefined): void => useEditor.setState({ armed });
  return (
    <button
      className="row catalog-row"
      title={entry.value?.description}
      aria-pressed={isArmed}
      draggable
      onClick={() => arm(isArmed ? undefined : entry)}
      onDragStart={(event) => {
        event.dataTransfer.setData('application/x-sandtable-type', entry.key);
        event.dataTransfer.setDragImage(event.currentTarget.children[0], 22, 22);
        arm(entry);
      }}
      onDragEnd={() => arm(undefined)}
    >
      <Thumbnail catalog={catalog} type={type} color={color} size={44} />
      <span className="two-lines">
        <strong>{name}</strong>
        <span className="faint">
          {kind} · {mod}
        </span>
      </span>
      {type.tag !== 'scenery' && (
        <span className="faint" title="Cost">
          {type.cost}
        </span>
      )}
    </button>
  );
}

export function CatalogPanel(): ReactNode {
  const { catalog, home } = useEditor((state) => state.setting);
  const color = useEditor((state) => placingFaction(state)?.color ?? INK.unknown);
  const isLoading = useIsLoading();
  const [search, setSearch] = useState('');
  const items = useMemo(() => itemsOf(catalog, home), [catalog, home]);
  const matches = matcher(search);
  const shown = items.filter(({ words }) => matches(words));
  return (
    <>
      <SearchField
        id="catalog-search"

        label="Search the catalog"
        placeholder="Search by name, class, tag or mod"
        value={search}
        onChange={setSearch}
      />
      {shown.length > 0 ? (
        <LongList label="Types" items={shown} rowHeight={52}>
          {(item) => <CatalogRow catalog={catalog} item={item} color={color} />}
        </LongList>
      ) : (
        <p className="empty">
          {items.length > 0
            ? 'Nothing matches. Try fewer words.'
            : isLoading
              ? 'Reading the mods…'
              : 'No enabled mod defines a ship. Enable or install one under Mods.'}
        </p>
      )}
      <StampsPanel />
    </>
  );
}
