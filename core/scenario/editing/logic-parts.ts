import type { ElementSchema, Tagged } from '../../content/fields/declare';
import { specOf, tagOf } from '../../content/fields/spec';
import { memoize } from '../../memoize';
import type { Values } from '../../xml/edit';
import { message, PLACEHOLDER } from '../actions/message';
import { scenario } from '../elements/scenario';
import type { Part, ScenarioView } from '../view';

export const LOGIC_TAGS = ['trigger', 'objective', 'mission'] as const;
export type LogicTag = (typeof LOGIC_TAGS)[number];

export function isLogicTag(tag: string): tag is LogicTag {
  return (LOGIC_TAGS as readonly string[]).includes(tag);
}

export function isLogic({ element }: Part): boolean {
  return isLogicTag(element.name);
}

/** The trigger, objective or mission that a part is, or else the nearest around it. */
export function logicAround(part: Part | undefined): Part | undefined {
  return part && (isLogic(part) ? part : logicAround(part.parent));
}

export function isInsideAny(part: Part | undefined, keys: ReadonlySet<number>): boolean {
  return part !== undefined && (keys.has(part.element.key) || isInsideAny(part.parent, keys));
}

/** The root as a part, for code that treats it like any other parent. */
export function rootPart(view: ScenarioView): Part {
  return { schema: scenario, element: view.document.root, value: view.scenario, links: [] };
}

const partsByKey = memoize(
  ({ parts }: ScenarioView) => new Map(parts.map((part) => [part.element.key, part])),
);

export function partWithKey(view: ScenarioView, key: number | undefined): Part | undefined {
  return key === undefined ? undefined : partsByKey(view).get(key);
}

export function childrenOf(view: ScenarioView, { element }: Part): Part[] {
  return element.children.flatMap(({ key }) => partWithKey(view, key) ?? []);
}

/** Whether a parent can hold an element of some declaration. Two declarations may share a tag. */
export function accepts(parent: ElementSchema, child: ElementSchema): boolean {
  return specOf(parent).children.get(tagOf(child))?.schema === child;
}

/** The variable that a part gives a value to, if it does. */
export function variableSetBy({ schema, value }: Part): string | undefined {
  const isSetter = specOf(schema).attributes.get('variable')?.type.kind === 'id';
  return isSetter ? (value as { variable?: string }).variable : undefined;
}

/** The attributes to write on a part, so that it sets, tests and shows some variables by their new names. */
export function withVariablesRenamed(part: Part, names: ReadonlyMap<string, string>): Values {
  const values: Record<string, string> = {};
  const follow = (attribute: string, old = ''): void => {
    const id = names.get(old);
    if (id) values[attribute] = id;
  };
  follow('variable', variableSetBy(part));
  for (const { target, id, at } of part.links) if (target === 'variable') follow(at.name, id);
  if (part.schema !== message.schema) return values;
  const { text } = part.value as Tagged & { text: string };
  const shown = text.replace(PLACEHOLDER, (_, name: string) => `{${names.get(name) ?? name}}`);
  return shown === text ? values : { text: shown };
}
