import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { capitalised } from '../../../core/capitalised';
import type { Catalog } from '../../../core/content/catalog';
import { counted } from '../../../core/counted';
import type { Warship } from '../../../core/scenario/generators/warships';
import { INK } from '../../canvas/colors';
import { SearchField } from '../../ui/search-field';
import { CardGrid } from './card-grid';
import { topsOf } from './figures';
import { fightingHulls, listingOf, narrowed, ORDERS, type Filter } from './listing';
import { createPickerStore, NO_FILTER, type PickerStore } from './picker-store';
import { ShipCard, type FleetControls } from './ship-card';
import './ships.css';

interface ShipPickerProps {
  catalog: Catalog;
  /** The stock hulls to list. By default, those that can fight in a fleet. */
  ships?: readonly Warship[];
  /** For the hulls of no faction. */
  color?: string;
  /** Leaves the fits off the cards. */
  hullsOnly?: boolean;
  /** The key of the roster whose ships come first. */
  first?: string;
  store?: PickerStore;
  /** With it the cards add to a fleet, and without it they choose one ship. */
  fleet?: FleetControls;
  onPick: (design: Warship) => void;
}

/** Ships as cards, with a search and filters. It fills its parent. */
export function ShipPicker(props: ShipPickerProps): ReactNode {
  const { catalog, ships, color = INK.faint, hullsOnly, first, fleet, onPick } = props;
  const [store] = useState(() => props.store ?? createPickerStore());
  const chosen = useStore(store, (state) => state.filter);
  const shown = useStore(store, (state) => state.shown);
  const listing = useMemo(() => listingOf(catalog, ships ?? fightingHulls(catalog)), [catalog, ships]);
  const tops = useMemo(
    () =>
      topsOf(
        catalog,
        listing.hulls.map(({ stock }) => stock),
      ),
    [catalog, listing],
  );
  // A faction or a class may have gone with its mod.
  const filter = useMemo(
    () => ({
      ...chosen,
      group: listing.groups.some(({ key }) => key === chosen.group) ? chosen.group : '',
      className: listing.classes.includes(chosen.className) ? chosen.className : '',
    }),
    [listing, chosen],
  );
  const hulls = useMemo(() => narrowed(listing, filter, first), [listing, filter, first]);

  const box = useRef<HTMLElement>(null);
  const narrow = (change: Partial<Filter>): void => {
    store.setState({ filter: { ...filter, ...change }, current: undefined, place: undefined });
    box.current?.querySelector('.scroll')?.scrollTo(0, 0);
  };
  const enterCards = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    box.current?.querySelector<HTMLElement>('.ship-card[tabindex="0"]')?.focus();
  };
  const select = (name: keyof Filter, label: string, options: string[][]): ReactNode => (
    <select
      aria-label={label}
      value={filter[name]}
      onChange={({ target }) => narrow({ [name]: target.value })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );

  return (
    <section ref={box} className="ship-picker" aria-label="Ships">
      <div className="ship-filters">
        <SearchField
          label="Search the ships"
          placeholder={`Search ${counted(listing.hulls.length, 'ship')}`}
          value={filter.typed}
          onChange={(typed) => narrow({ typed })}
          onKeyDown={enterCards}
        />
        {select('group', 'Ships of', [
          ['', 'All factions'],
          ...listing.groups.map(({ key, name }) => [key, name]),
        ])}
        {select('className', 'Class', [
          ['', 'All classes'],
          ...listing.classes.map((each) => [each, capitalised(each)]),
        ])}
        {select(
          'order',
          'Order',
          ORDERS.map((each) => [each, `By ${each.toLowerCase()}`]),
        )}
      </div>
      {hulls.length > 0 ? (
        <CardGrid hulls={hulls} store={store}>
          {(hull, isCurrent) => (
            <ShipCard
              key={hull.stock.key}
              {...{ catalog, hull, tops, hullsOnly, isCurrent, fleet, onPick }}
              color={hull.groups[0].color ?? color}
              shownKey={shown[hull.stock.key]}
              onShow={({ key }) => store.setState({ shown: { ...shown, [hull.stock.key]: key } })}
            />
          )}
        </CardGrid>
      ) : listing.hulls.length > 0 ? (
        <p className="empty fill">
          No ship matches. <button onClick={() => narrow(NO_FILTER)}>Show all ships</button>
        </p>
      ) : (
        <p className="empty fill">The enabled mods have no ship to pick. Turn one on under Mods.</p>
      )}
    </section>
  );
}
