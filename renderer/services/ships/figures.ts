/** The four figures on a ship's card, and the lengths of their bars. */
import type { Catalog } from '../../../core/content/catalog';
import { fireOf, gunsOn } from '../../../core/figures/fire';
import { craftFire, effectiveHealth } from '../../../core/figures/ship';
import { memoize } from '../../../core/memoize';
import type { Warship } from '../../../core/scenario/generators/warships';

interface Figure {
  label: string;
  help: string;
  of(ship: Warship, catalog: Catalog): number;
  /** Whether a capital ship has a hundred times a fighter's. Its bar then grows with the square root. */
  isSteep?: true;
}

export const FIGURES: Figure[] = [
  {
    label: 'Toughness',
    help: 'The damage that it takes to destroy it, with its shield and armor',
    of: ({ type }) => effectiveHealth(type),
    isSteep: true,
  },
  {
    label: 'Firepower',
    help: 'Damage a second on one target, with the craft that it launches',
    of: ({ type }, catalog) => fireOf(gunsOn(catalog, type)) + craftFire(catalog, type),
    isSteep: true,
  },
  { label: 'Range', help: 'Of its longest weapon, in metres', of: ({ range }) => range },
  { label: 'Speed', help: 'In metres a second', of: ({ speed }) => speed },
];

const figuresIn = memoize((catalog: Catalog) =>
  memoize((ship: Warship) => FIGURES.map((figure) => figure.of(ship, catalog))),
);

/** In the order of `FIGURES`. */
export function figuresOf(catalog: Catalog, ship: Warship): number[] {
  return figuresIn(catalog)(ship);
}

/** This share of the ships do not overflow a bar, so that one giant does not flatten the rest. */
const WITHIN_THE_BAR = 0.96;

/** For each figure, the value that fills its bar. */
export function topsOf(catalog: Catalog, ships: readonly Warship[]): number[] {
  return FIGURES.map((_, i) => {
    const values = ships.map((ship) => figuresOf(catalog, ship)[i]).sort((a, b) => a - b);
    return values.at(Math.floor(values.length * WITHIN_THE_BAR)) || 1;
  });
}

/** From 0 to 1. */
export function barLength({ isSteep }: Figure, value: number, top: number): number {
  const share = Math.min(1, value / top);
  return isSteep ? Math.sqrt(share) : share;
}

const PLAIN = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** At most six characters, such as "7.5", "1,250" or "1.2M". */
export function shortNumber(value: number): string {
  return (value < 10 || value >= 1e5 ? SHORT : PLAIN).format(Math.round(value * 10) / 10);
}
