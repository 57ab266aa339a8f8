import { newElement, printAlone, withContent } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import type { Catalog } from '../catalog';
import type { SettledDefinition } from '../checks/check';
import type { Space } from '../fields/declare';
import { specOf } from '../fields/spec';
import { spellValue } from '../fields/values';
import { nameForKey } from '../scope';
import { fieldOf, placeOf, setsOrUnsets, type Merged } from './merged';

/** One layer's say on a value. */
export interface Origin {
  mod: string;
  /** The file's path in its mod. */
  path: string;
  line: number;
  /** As the file has it, such as `*=1.2`, or `unset`. */
  written: string;
  /** The value after it. */
  result: string;
}

export interface TracedAttribute {
  name: string;
  text: string;
  /** The layer that set the value, then those that it overrode or built on, the latest first. */
  origins: Origin[];
}

/** A merged element with the history of each value that some layer set. Defaults are left out. */
export interface Traced {
  tag: string;
  attributes: TracedAttribute[];
  /** Its text, and the layer that wrote it. */
  content?: TracedAttribute;
  children: Traced[];
}

function traceContent(node: Merged): TracedAttribute | undefined {
  const { content } = specOf(node.schema);
  if (!content) return undefined;
  const text = fieldOf(node, content.key) as string;
  const { mod, path } = node.author;
  return {
    name: content.name,
    text,
    origins: [{ mod, path, line: placeOf(node).line, written: '', result: text }],
  };
}

/** References are written as the definition's own mod would write them, or else as they are in `scope`. */
export function trace(
  { node: root, stack }: SettledDefinition,
  catalog: Catalog,
  scope = stack.versions[0].names.scope,
): Traced {
  const nameOf = (space: Space, key: string): string => nameForKey(catalog, scope, space, key);
  const traceNode = (node: Merged): Traced => ({
    tag: node.value.tag,
    attributes: [...specOf(node.schema).attributes.values()].flatMap(({ name, key, type }) => {
      const origins: Origin[] = [];
      for (let each: Merged | undefined = node; each; each = each.under) {
        if (!setsOrUnsets(each, key)) continue;
        const { line, written = 'unset' } = placeOf({ ...each, key });
        const { mod, path } = each.author;
        origins.push({
          mod,
          path,
          line,
          written,
          result: spellValue(fieldOf(each, key), type, nameOf),
        });
      }
      // Every layer repeats the id, so the first to write it is its origin.
      if (key === 'id')
        origins.splice(
          0,
          Infinity,
          ...(node === root ? origins.filter(({ result }) => result === origins[0].result) : origins).slice(
            -1,
          ),
        );
      return origins.length > 0 ? { name, text: origins[0].result, origins } : [];
    }),
    content: traceContent(node),
    children: node.children.map(traceNode),
  });
  return traceNode(root);
}

/** Such as `168 by raiders ships.xml:7 (*=1.2), over 140 by core ships/picket.xml:3`. */
function describeOrigins(origins: readonly Origin[]): string {
  const shorten = (text: string): string => (text.length > 40 ? `${text.slice(0, 37)}...` : text);
  const describe = ({ mod, path, line, written, result }: Origin): string =>
    `${shorten(result) || 'nothing'} by ${mod} ${path}:${line}${/^\s*[-+*]=|^unset$/.test(written) ? ` (${written.trim()})` : ''}`;
  return origins.map(describe).join(', over ');
}

function comment(note: string): string {
  return `<!-- ${note.replace(/-(?=-)/g, '- ').replace(/\s/g, ' ')} -->`;
}

/** The definition as XML. With `withOrigins`, each element follows a comment for each of its values. */
export function printTraced(root: Traced, isAbstract: boolean, withOrigins: boolean): string {
  const build = ({ tag, attributes, content, children }: Traced, extra = {}): XmlElement => {
    const written = attributes.filter(({ origins }) => origins[0].written !== 'unset');
    const element = newElement(
      tag,
      { ...Object.fromEntries(written.map(({ name, text }) => [name, text])), ...extra },
      children.map((child) => build(child)),
    );
    const notes = withOrigins
      ? attributes.map(({ name, origins }) => `${name}: ${describeOrigins(origins)}`)
      : [];
    const lead = notes.map((note) => `${comment(note)}\n`).join('');
    if (!content) return { ...element, lead };
    // Rows make a picture, which comments between them would break up, so theirs follow on the same line.
    const { close, ...filled } = withContent(element, content.text);
    const [{ mod, path, line }] = content.origins;
    return {
      ...filled,
      lead,
      close: withOrigins ? `${close} ${comment(`by ${mod} ${path}:${line}`)}` : close,
    };
  };
  return printAlone(build(root, isAbstract ? { abstract: true } : {}));
}
