import { displayName } from '../content/definitions/common';
import { KINDS, type Definition, type Kind } from '../content/definitions/kinds';
import type { ElementSchema, Tagged } from '../content/fields/declare';
import { suggestName } from '../content/fields/nearest';
import { specOf } from '../content/fields/spec';
import { toSignificant } from '../math/round';
import { shipKeyOf } from '../scenario/resolve-unit';
import type { Setup } from '../sim/setup';
import { newElement, printAlone } from '../xml/edit';
import { BadStudy, type Terms } from './study';

/** A number in a definition that a battle uses. */
export interface Sweepable {
  /** Such as `ship/core:picket/section:main/health`. */
  path: string;
  label: string;
  value: number | undefined;
  unit: string;
  min: number;
  max: number;
  whole: boolean;
}

/** A child that can come more than once is reached by its id. One without cannot be patched by itself. */
function numbersIn(schema: ElementSchema, value: Tagged, path: string, label: string): Sweepable[] {
  const { attributes, slots, children } = specOf(schema);
  const fields = value as unknown as Record<string, unknown>;
  return [
    ...[...attributes.values()].flatMap(({ name, key, type }) =>
      type.kind === 'number'
        ? {
            path: `${path}/${name}`,
            label: `${label} › ${name}`,
            value: fields[key] as number | undefined,
            unit: type.unit,
            min: type.min,
            max: type.max,
            whole: type.whole,
          }
        : [],
    ),
    ...slots.flatMap(({ key, count }) =>
      ([fields[key]].flat() as (Tagged & { id?: string })[]).flatMap((child) => {
        const step = count === 'one' ? [child.tag] : child.id ? [child.tag, child.id] : undefined;
        const inner = children.get(child.tag)?.schema;
        return step && inner
          ? numbersIn(inner, child, `${path}/${step.join(':')}`, `${label} › ${step.join(' ')}`)
          : [];
      }),
    ),
  ];
}

const SWEPT = ['ships', 'turrets', 'weapons', 'abilities', 'perks', 'environments', 'scenery'] as const;

export function sweepables(setup: Setup): Sweepable[] {
  const groups = SWEPT.map((group): Record<string, Definition> => setup[group]);
  return (
    groups
      .flatMap((group) => Object.entries(group))
      // A fitted ship follows its stock one, which the battle carries too.
      .filter(([key]) => key === shipKeyOf(key))
      .flatMap(([key, definition]) =>
        numbersIn(
          (KINDS.get(definition.tag) as Kind).schema,
          definition,
          `${definition.tag}/${key}`,
          `${displayName(definition)} (${definition.tag})`,
        ),
      )
  );
}

const withoutMod = (path: string): string => path.replace(/^([^/]*\/)[^/:]*:/, '$1');

/** The value that a path means, in which the mod may be left out, and the values to try. */
export function sweepOf(
  setup: Setup,
  { value, from, to, steps }: NonNullable<Terms['sweep']>,
): { path: string; values: number[] } {
  const all = sweepables(setup);
  const wanted = value.trim().toLowerCase();
  const found = all.filter(({ path }) => path === wanted || withoutMod(path) === wanted);
  if (found.length > 1)
    throw new BadStudy(`"${value}" is in several mods; write ${found.map(({ path }) => path).join(' or ')}`);
  if (found.length === 0) {
    const advice = suggestName(
      wanted,
      all.map(({ path }) => withoutMod(path)),
      'write it as in weapon/cannon/damage or ship/picket/section:main/health',
    );
    throw new BadStudy(`this battle uses no number "${value}"; ${advice}`);
  }
  const [{ path, min, max, whole }] = found;
  if (Math.min(from, to) < min || Math.max(from, to) > max)
    throw new BadStudy(`${path} must be from ${min} to ${max}`);
  const values = Array.from({ length: steps }, (_, i) => from + ((to - from) * i) / (steps - 1));
  return {
    path,
    values: [...new Set(values.map((each) => (whole ? Math.round(each) : toSignificant(each, 6))))].sort(
      (a, b) => a - b,
    ),
  };
}

/** The XML of a patch that sets the value, so that heirs follow just as they would an edit. */
export function patchFor(path: string, value: number): string {
  const [tag, key, ...steps] = path.split('/');
  const nodes = [[tag, key], ...steps.slice(0, -1).map((step) => step.split(':'))];
  const inner = nodes.reduceRight<ReturnType<typeof newElement>[]>(
    (children, [name, id]) => [
      newElement(name, { id, ...(children.length === 0 && { [steps[steps.length - 1]]: value }) }, children),
    ],
    [],
  );
  return printAlone(newElement('patch', {}, inner));
}
