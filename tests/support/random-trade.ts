import type { Catalog } from '../../core/content/catalog';
import { capacityOf, howManyFit } from '../../core/content/definitions/item';
import type { Dice } from './dice';

/** Cargo and markets for random battles. */

const ITEMS = ['ore', 'relic', 'shells'];

export function items(d: Dice, weapons: string[]): string {
  return [
    d.tag('item', { id: 'ore', mass: [0.1, 2], stackable: true }),
    d.tag('item', { id: 'relic', mass: [1, 9] }),
    d.tag('item', {
      id: 'shells',
      mass: [0.1, 1],
      stackable: d.chance(0.8),
      ammunition: weapons.join(' '),
      rounds: [1, 10],
    }),
  ].join('');
}

/** Draws the parts of a scenario that have to do with trade. */
export class Trader {
  constructor(
    private readonly d: Dice,
    private readonly catalog: Catalog,
    private readonly units: string[],
    private readonly factions: string[],
  ) {}

  private terms(item = this.d.pick(ITEMS)): Record<string, string | number | undefined> {
    const { d } = this;
    return { item, price: d.pick([0, 0.07, 1.1, 5, 33.33, 1e9]), amount: d.maybe(0.5, d.whole(1, 9)) };
  }

  credits(): number {
    return this.d.pick([0, 10.55, 500, 5000, 1e12]);
  }

  /** A unit's cargo, market and pickups, none of which overfill it. */
  goods(type: string, marketChance = 0.3): string[] {
    const { d, catalog } = this;
    const valueOf = (id: string) => catalog.entries.find((entry) => entry.id === id)?.value;
    const hull = valueOf(type);
    const share = hull && 'deck' in hull ? capacityOf(hull) / (ITEMS.length + 1) : 0;
    const cargo = ITEMS.map((id) => {
      const item = valueOf(id);
      if (item?.tag !== 'item' || d.chance(0.4)) return '';
      const amount = Math.min(d.whole(1, 12), howManyFit(item, share));
      const damage = d.maybe(item.stackable ? 0 : 0.3, item.mass / 2);
      return amount > 0 ? d.tag('cargo', { item: id, amount, damage }) : '';
    });
    const market = d.tag(
      'market',
      {},
      ITEMS.map((item) => d.maybe(0.7, d.tag('buys', this.terms(item))) ?? ''),
      ITEMS.map((item) => d.maybe(0.7, d.tag('sells', { ...this.terms(item), amount: undefined })) ?? ''),
      d.maybe(0.6, d.tag('repairs', { price: d.pick([0, 0.25]), rate: [20, 200] })),
    );
    const pickup = d.tag('pickup', { ...this.terms(), for: d.pick(this.factions) });
    return [...cargo, d.maybe(marketChance, market) ?? '', d.maybe(0.3, pickup) ?? ''];
  }

  /** Most sides are enemies, so a neutral station gives them somewhere to trade. A pedlar starts near it. */
  town(type: string, ship: string, x: number): string {
    const { d } = this;
    return (
      d.tag('faction', { id: 'town', neutral: true, credits: 5000 }) +
      d.tag('unit', { id: 'town', type, faction: 'town', x }, this.goods(type, 1)) +
      d.tag(
        'unit',
        { id: 'pedlar', type: ship, faction: this.factions[0], x, y: x },
        this.goods(ship),
        d.tag(
          'orders',
          {},
          d.some(4, 8, () => this.order()),
        ),
      )
    );
  }

  private place(): string {
    return this.d.chance(0.7) ? 'town' : this.d.pick(this.units);
  }

  order(): string {
    const { d } = this;
    const [at, item, amount] = [this.place(), d.pick(ITEMS), d.maybe(0.5, d.whole(1, 9))];
    return d.pick([
      d.tag('trade', { at, sell: item, amount }),
      d.tag('trade', { at, buy: item, amount }),
      d.tag('trade', { at, [d.pick(['rearm', 'repair'])]: true }),
      d.tag('collect', { at: d.maybe(0.4, at), item: d.maybe(0.3, item), amount }),
      d.tag('dock', { at, seconds: [0, 10] }),
    ]);
  }

  condition(): string {
    const { d } = this;
    return d.pick([
      d.tag('delivered', { item: d.maybe(0.5, d.pick(ITEMS)), amount: d.whole(1, 5) }),
      d.tag('credits', { faction: d.pick(this.factions), 'at-least': 510 }),
    ]);
  }

  action(): string {
    const { d } = this;
    return d.tag('pickup', { ...this.terms(), at: this.place(), for: d.pick(this.factions) });
  }
}
