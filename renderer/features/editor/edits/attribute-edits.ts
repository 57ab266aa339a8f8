import { entriesIn } from '../../../../core/content/catalog';
import { displayName } from '../../../../core/content/definitions/common';
import type { AttributeSpec } from '../../../../core/content/fields/spec';
import { withSubjectRenewed } from '../../../../core/scenario/editing/blocks';
import { setValues } from '../../../../core/scenario/editing/document';
import {
  rename,
  renameVariable,
  setFactionType,
  setGroup,
  setPlayer,
} from '../../../../core/scenario/editing/edits';
import { linkTargets } from '../../../../core/scenario/link-targets';
import { variableSetBy } from '../../../../core/scenario/editing/logic-parts';
import { bringIntoScope } from '../../../../core/scenario/editing/requirements';
import { scenario } from '../../../../core/scenario/elements/scenario';
import type { Part, ScenarioView } from '../../../../core/scenario/view';
import { attributeOf } from '../../../../core/xml/tree';
import { editInBulk } from './bulk';
import { setType } from './fit-edits';
import type { FieldOption } from '../../../ui/attribute-field';
import { edit, sceneNow } from '../store';

/** With more choices than this, the id is typed and not picked. */
const MOST_OPTIONS = 500;

export function optionsFor(
  view: ScenarioView,
  part: Part,
  { type }: AttributeSpec,
): FieldOption[] | undefined {
  if (type.kind === 'reference' && !type.list) {
    const entries = entriesIn(view.catalog, type.space);
    if (entries.size > MOST_OPTIONS) return undefined;
    return [...entries.values()].flatMap(({ key, mod, value }) =>
      value ? { value: key, label: `${displayName(value)} (${mod})` } : [],
    );
  }
  const ids = type.kind === 'link' && !type.list ? linkTargets(view, part, type.target) : undefined;
  if (!ids || ids.size > MOST_OPTIONS) return undefined;
  const factions = type.kind === 'link' && type.target === 'faction' ? sceneNow().factions : [];
  return [...ids].map((id) => ({ value: id, label: factions.find((each) => each.id === id)?.name ?? id }));
}

/** What some things have in common, or nothing when they differ. */
export function shared<Item, Value>(items: readonly Item[], read: (item: Item) => Value): Value | undefined {
  const first = read(items[0]);
  return items.every((item) => read(item) === first) ? first : undefined;
}

/** The text that some parts share for an attribute, or nothing when they differ. A reference gives its key. */
export function sharedText(parts: readonly Part[], spec: AttributeSpec): string | undefined {
  const valueOf = ({ value }: Part): unknown => (value as unknown as Record<string, unknown>)[spec.key];
  const textOf = (part: Part): string =>
    (spec.type.kind === 'reference' && (valueOf(part) as string | undefined)) ||
    (attributeOf(part.element, spec.name)?.value ?? '');
  // Values agree where texts may not: a default can be written or left out.
  const first = valueOf(parts[0]);
  return first !== '' && parts.every((part) => valueOf(part) === first)
    ? textOf(parts[0])
    : shared(parts, textOf);
}

/** Sets one attribute on some elements, as one step to undo. Returns why not, if it is refused. */
export function setAttribute(
  keys: ReadonlySet<number>,
  spec: AttributeSpec,
  text: string | undefined,
): string | undefined {
  const { view } = sceneNow();
  const part = view.parts.find(({ element }) => keys.has(element.key));
  const counter = part && spec.name === 'variable' && variableSetBy(part);
  // The conditions on a variable follow the only action that sets it.
  const isOnlySetter =
    counter && view.parts.every((other) => other === part || variableSetBy(other) !== counter);
  const followed = isOnlySetter && text && renameVariable(view, counter, text);
  const entry = spec.type.kind === 'reference' && entriesIn(view.catalog, spec.type.space).get(text ?? '');
  if (followed) edit(followed);
  else if (part?.element.name === 'faction' && entry && keys.size === 1)
    edit(setFactionType(view, part.element.key, entry));
  else if (part?.element.name === 'unit' && entry && spec.name === 'type') setType(keys, entry);
  else if (part && spec.name === 'id' && spec.type.kind !== 'link') {
    if (text === undefined) return 'an id can be changed, but not removed';
    const renamed = rename(view, part, text);
    if (!renamed) return `there is already a ${part.element.name} "${text}"`;
    edit(renamed);
  } else if (part && spec.name === 'player' && text === 'true') edit(setPlayer(view, part.element.key));
  else if (part?.element.name === 'unit' && spec.name === 'group')
    editInBulk('Editing', keys.size, () => edit(setGroup(sceneNow().view, keys, text)));
  else
    editInBulk('Editing', keys.size, () => {
      const { view } = sceneNow();
      const { document, name } = entry
        ? bringIntoScope(view, entry)
        : { document: view.document, name: text };
      const values = withSubjectRenewed(part?.schema ?? scenario, spec.name, name);
      edit(setValues(document, new Map([...keys].map((key) => [key, values]))));
    });
  return undefined;
}
