import { basename } from 'node:path';
import { readNumber } from '../../core/content/fields/values';
import { attributeOf, childNamed, textOf, type XmlElement } from '../../core/xml/tree';
import type { Notes } from './notes';

/** An heir takes from its parent each figure of these groups that it lacks. Any other element is taken whole or not at all. */
const BY_FIGURE = ['movement', 'health', 'characteristics'];

/** One of Naev's XML files. */
export class NaevFile {
  readonly name: string;
  /** The ship that it inherits from. */
  parent?: NaevFile;

  constructor(
    readonly path: string,
    readonly root: XmlElement,
    private readonly notes: Notes,
  ) {
    this.name = attributeOf(root, 'name')?.value.trim() || basename(path).replace(/\.xml$/i, '');
  }

  /** The element at a path such as `health/armour`. */
  element(path: string): XmlElement | undefined {
    const names = path.split('/');
    const own = names.reduce<XmlElement | undefined>(
      (outer, name) => outer && childNamed(outer, name),
      this.root,
    );
    const isReplaced = !BY_FIGURE.includes(names[0]) && childNamed(this.root, names[0]);
    return own ?? (isReplaced ? undefined : this.parent?.element(path));
  }

  attribute(path: string, name: string): string {
    const element = this.element(path);
    return (element && attributeOf(element, name)?.value.trim()) ?? '';
  }

  text(path: string): string {
    const element = this.element(path);
    return element ? textOf(element) : '';
  }

  /** Zero where it is absent, as in Naev. */
  number(path: string): number {
    return this.parse(this.text(path), path);
  }

  parse(text: string, place: string): number {
    const value = text ? readNumber(text) : 0;
    if (typeof value === 'number') return value;
    this.notes.fault(`${this.path}: ${place}: ${value.message}, so it is taken as 0`);
    return 0;
  }
}
