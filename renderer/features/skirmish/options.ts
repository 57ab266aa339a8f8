/** From what is typed and picked in the builder to what the generator takes. */
import type { Catalog } from '../../../core/content/catalog';
import { MOST_SEED } from '../../../core/scenario/elements/scenario';
import { shipOfPick } from '../../../core/scenario/generators/picks';
import { draftSides, usualPoints, type Side } from '../../../core/scenario/generators/skirmish';
import { MOST_POINTS, type SkirmishOptions } from '../../../core/scenario/generators/skirmish-terms';
import { wholeIn } from '../../ui/whole-number';
import { tryGenerating } from './generating';
import type { SkirmishChoices } from './store';

/** Throws `CannotGenerate` for a number that cannot be read. */
export function optionsOf(
  catalog: Catalog,
  { seed, points, sides, ...rest }: SkirmishChoices,
): SkirmishOptions {
  return {
    ...rest,
    seed: wholeIn(seed, 0, MOST_SEED, 'seed'),
    points: points === undefined ? usualPoints(catalog) : wholeIn(points, 1, MOST_POINTS, 'budget'),
    sides: sides.map((side) => ({
      ...side,
      picks: side.picks.filter((pick) => typeof shipOfPick(catalog, pick) !== 'string'),
    })),
  };
}

/** Each side with its fleet and its budget, or none while the choices do not settle those. */
export function sidesOf(catalog: Catalog, choices: SkirmishChoices): Side[] {
  const sides = tryGenerating(() => draftSides(catalog, optionsOf(catalog, choices)));
  return typeof sides === 'string' ? [] : sides;
}
