/** A ship's figures, from its hull and its default outfits. */
import type { NaevFile } from './naev-file';
import { armamentKindOf } from './outfits';

export interface Fitting {
  outfit: NaevFile;
  /** A core gives other figures in a slot such as `engines_secondary`. */
  isSecondary: boolean;
}

/** A row of the table in a core's script: a figure's name, its value, and its value in a secondary slot. */
const CORE_ROW = /\{\s*["'](\w+)["']\s*,\s*([^\s,}]+)\s*(?:,\s*([^\s,}]+))?/g;

function coreFigure({ outfit, isSecondary }: Fitting, name: string): number {
  const script = outfit.text('specific/lua_inline');
  const row = script.includes('multicore') && [...script.matchAll(CORE_ROW)].find((each) => each[1] === name);
  return row ? outfit.parse((isSecondary ? row.at(3) : undefined) ?? row[2], name) : 0;
}

function amount(fitting: Fitting, name: string, group = 'specific'): number {
  return fitting.outfit.number(`${group}/${name}`) + coreFigure(fitting, name);
}

function sum(fittings: readonly Fitting[], of: (fitting: Fitting) => number): number {
  return fittings.reduce((total, fitting) => total + of(fitting), 0);
}

export function massOf(ship: NaevFile, fittings: readonly Fitting[]): number {
  return ship.number('characteristics/mass') + sum(fittings, (each) => amount(each, 'mass', 'general'));
}

/** A figure as Naev works it out: the hull's plus the outfits', changed by their percentages. */
export function fittedFigure(
  ship: NaevFile,
  fittings: readonly Fitting[],
  group: string,
  name: string,
): number {
  const percent = ship.number(`stats/${name}_mod`) + sum(fittings, (each) => amount(each, `${name}_mod`));
  const modules = fittings.filter(({ outfit }) => !armamentKindOf(outfit));
  // Two engines do not add up. They are averaged, by the mass that each can move.
  const limit = (fitting: Fitting): number =>
    group === 'movement' ? coreFigure(fitting, 'engine_limit') : 0;
  const share = (fitting: Fitting): number => (limit(fitting) > 0 ? limit(fitting) / sum(modules, limit) : 1);
  const added = sum(modules, (each) => amount(each, name) * share(each));
  return (ship.number(`${group}/${name}`) + added) * (1 + percent / 100);
}
