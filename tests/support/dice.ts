import type { ElementSpec } from '../../core/content/fields/spec';
import { nextRandom, type Random } from '../../core/math/random';

/** A pair is the usual span of a number, and `ANY` is any of a choice's options. */
export type Fields = Record<string, string | number | boolean | undefined | [number, number] | typeof ANY>;
export const ANY = Symbol();

/** Draws the elements of one kind of file. It takes the ranges and options of fields from their declarations. */
export class Dice {
  constructor(
    private readonly random: Random,
    private readonly specs: ElementSpec[],
    /** The chance that a number lies at an end of its range. */
    private readonly wildness: number,
  ) {}

  chance(share: number): boolean {
    return nextRandom(this.random) < share;
  }

  whole(least: number, most: number): number {
    return least + Math.floor(nextRandom(this.random) * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  maybe<Item>(share: number, item: Item): Item | undefined {
    return this.chance(share) ? item : undefined;
  }

  some<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.whole(least, most) }, (_, index) => make(index));
  }

  /** Gives each span and each `ANY` among an element's fields a value. */
  draw(name: string, fields: Fields): Fields {
    const spec = this.specs.find((each) => each.name === name);
    const drawn = Object.entries(fields).map(([key, field]) => {
      const type = spec?.attributes.get(key)?.type;
      let value = field;
      if (field === ANY && type?.kind === 'choice') value = this.pick(type.options);
      if (field === ANY && type?.kind === 'reference') value = this.pick(type.builtIn ?? []);
      if (Array.isArray(field) && type?.kind === 'number') {
        const usual = field[0] + nextRandom(this.random) * (field[1] - field[0]);
        value = this.chance(this.wildness)
          ? this.pick([type.min, type.max])
          : usual.toFixed(type.whole ? 0 : 2);
      }
      return [key, value] as const;
    });
    return Object.fromEntries(drawn);
  }

  tag(name: string, fields: Fields = {}, ...children: (string | undefined | string[])[]): string {
    const attributes = Object.entries(this.draw(name, fields)).flatMap(([key, value]) =>
      value === undefined ? [] : ` ${key}="${String(value)}"`,
    );
    return `<${name}${attributes.join('')}>${children.flat().join('')}</${name}>\n`;
  }
}
