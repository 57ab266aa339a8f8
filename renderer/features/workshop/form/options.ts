import { isUnitType } from '../../../../core/content/definitions/kinds';
import { entriesIn } from '../../../../core/content/catalog';
import { sectionsOf } from '../../../../core/content/geometry';
import type { AttributeSpec } from '../../../../core/content/fields/spec';
import type { FieldOption } from '../../../ui/attribute-field';
import { MANY_OPTIONS } from '../../../ui/on-demand';
import { stockMountsOf } from './fit-mounts';
import { usableIn, type Opened } from './opened';

/** What an attribute may name, as the file would write it. Nothing for one that names nothing. */
export function namesFor(opened: Opened, { type, name }: AttributeSpec): string[] | undefined {
  const { subject } = opened;
  if (name === 'extends')
    return usableIn(opened, opened.space, true)
      .filter((key) => key !== opened.key)
      .map((key) => subject.nameOf(opened.space, key));
  if (type.kind === 'reference')
    return [
      ...(type.builtIn ?? []),
      ...usableIn(opened, type.space).map((key) => subject.nameOf(type.space, key)),
    ];
  if (type.kind === 'boolean' && type.deferred) return ['true', 'false'];
  if (type.kind === 'link' && subject.value.tag === 'fit') return stockMountsOf(opened)?.map(({ id }) => id);
  if (type.kind !== 'link' || !isUnitType(subject.value)) return undefined;
  return (type.target === 'section' ? sectionsOf(subject.value) : subject.value.mounts).map(({ id }) => id);
}

/** A list is typed, and a single name is chosen. */
export function referenceOptions(
  opened: Opened,
  spec: AttributeSpec,
): FieldOption[] | (() => FieldOption[]) | undefined {
  if ('list' in spec.type && spec.type.list) return undefined;
  const options = (): FieldOption[] | undefined =>
    namesFor(opened, spec)?.map((value) => ({ value, label: value }));
  const space = spec.name === 'extends' ? opened.space : spec.type.kind === 'reference' && spec.type.space;
  return space && entriesIn(opened.catalog, space).size > MANY_OPTIONS ? () => options() ?? [] : options();
}
