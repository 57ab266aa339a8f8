import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { definitionOf, entriesIn, type Catalog, type Entry } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import type { Fleet } from '../../../core/content/definitions/fleet';
import { isOwn } from '../../../core/content/own-mod';
import { counted } from '../../../core/counted';
import { FACTION_COLORS } from '../../../core/scenario/factions';
import { picksOfFleet, sortPicks } from '../../../core/scenario/generators/saved-fleets';
import { pointsIn, shipsIn } from '../../../core/scenario/generators/skirmish-forces';
import { useEnabledMods } from '../../services/catalog/battle-mods';
import { deleteOwn, renameOwn, useOwnDesigns, whyUnusable, type OwnDesign } from '../../services/own-mod';
import { ask } from '../../ui/dialog';
import { IconButton } from '../../ui/icon-button';
import { LongList } from '../../ui/long-list';
import { Modal } from '../../ui/modal';
import { matcher, searchable } from '../../ui/search';
import { SearchField } from '../../ui/search-field';
import { followFleet, loadFleet } from './fleets';
import { LeftOutShips, SquadronList } from './squadron-list';

/** A fleet of the player's has a `design`, and a mod's has its `mod`. One that cannot be read has no `fleet`. */
interface Saved {
  name: string;
  fleet?: Fleet;
  design?: OwnDesign;
  mod?: string;
}

type Choice =
  { load: Fleet; design?: OwnDesign; catalog: Catalog } | { rename: OwnDesign } | { remove: OwnDesign };

function savedFleets(catalog: Catalog, own: readonly OwnDesign[]): Saved[] {
  const ofMod = ({ key, mod, value }: Entry<'fleet'>): Saved[] =>
    value && !isOwn(key) ? [{ name: displayName(value), fleet: value, mod }] : [];
  return [
    ...own.map((design) => ({
      name: design.name,
      fleet: definitionOf(catalog, 'fleet', design.key),
      design,
    })),
    ...[...entriesIn(catalog, 'fleet').values()].flatMap(ofMod),
  ];
}

interface FleetRowProps {
  catalog: Catalog;
  saved: Saved;
  answer: (choice: Choice) => void;
}

function FleetRow({ catalog, saved: { name, fleet, design, mod }, answer }: FleetRowProps): ReactNode {
  const { squadrons, leftOut } = sortPicks(catalog, fleet ? picksOfFleet(fleet) : []);
  const faults = !fleet && design ? [whyUnusable(catalog, design) ?? []].flat() : leftOut;
  const color = definitionOf(catalog, 'faction', fleet?.faction ?? '')?.color ?? FACTION_COLORS[0].color;
  return (
    <div className="card saved-fleet" role="group" aria-label={name} style={{ borderLeftColor: color }}>
      <header>
        <strong className="path" title={name}>
          {name}
        </strong>
        {mod && <span className="badge">{mod}</span>}
        <span className="faint end">
          {fleet &&
            `${counted(shipsIn(squadrons), 'ship')} · ${counted(Math.round(pointsIn(squadrons)), 'point')}`}
        </span>
        {design && (
          <>
            <IconButton label={`Rename ${name}`} icon={Pencil} onClick={() => answer({ rename: design })} />
            <IconButton label={`Delete ${name}`} icon={Trash2} onClick={() => answer({ remove: design })} />
          </>
        )}
        <button
          aria-label={`Load ${name}`}
          disabled={!fleet}
          onClick={() => fleet && answer({ load: fleet, design, catalog })}
        >
          Load
        </button>
      </header>
      {fleet?.description && <p className="faint">{fleet.description}</p>}
      <SquadronList catalog={catalog} label="Ships" squadrons={squadrons} color={color} />
      <LeftOutShips lines={faults} />
    </div>
  );
}

function FleetDialog({ side, answer }: { side: number; answer: (choice?: Choice) => void }): ReactNode {
  const { catalog, isLoading } = useEnabledMods();
  const all = savedFleets(catalog, useOwnDesigns('fleet'));
  const [typed, setTyped] = useState('');
  const matches = matcher(typed);
  const shown = all.filter(({ name, mod = '' }) => matches(searchable(`${name} ${mod}`)));
  const whyNone =
    all.length > 0
      ? 'No fleet matches.'
      : 'No fleet is saved yet. Pick some ships for a side, and choose Save.';
  return (
    <Modal
      title={`Load a fleet for side ${side + 1}`}
      className="wide fleet-dialog"
      onCancel={() => answer()}
    >
      <SearchField label="Search the fleets" value={typed} onChange={setTyped} />
      {isLoading || shown.length === 0 ? (
        <p className="empty fill">{isLoading ? 'Reading the mods…' : whyNone}</p>
      ) : (
        <LongList label="Fleets" items={shown} rowHeight={90}>
          {(saved) => <FleetRow catalog={catalog} saved={saved} answer={answer} />}
        </LongList>
      )}
      <footer>
        <button className="end" onClick={() => answer()}>
          Cancel
        </button>
      </footer>
    </Modal>
  );
}

/** Lists the saved fleets until one is loaded. Renaming and deleting ask in its place, and then it comes back. */
export async function chooseFleet(side: number): Promise<void> {
  const choice = await ask<Choice>((answer) => <FleetDialog side={side} answer={answer} />);
  if (!choice) return;
  if ('load' in choice) return loadFleet(choice.catalog, side, choice.load, choice.design);
  if ('rename' in choice) {
    const renamed = await renameOwn(choice.rename);
    if (renamed) followFleet(choice.rename, renamed);
  } else if (await deleteOwn(choice.remove)) followFleet(choice.remove);
  return chooseFleet(side);
}
