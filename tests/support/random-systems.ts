import { ANY, type Dice } from './dice';

/** Definitions and patches that give some of the random hulls shield arcs, sensors, cloaks, launches, roles and classes. */
export function randomSystems(d: Dice, kinds: readonly string[]): string {
  const hull = (kind: string, number: number): string => {
    // Only the first type is launched, and it launches nothing, so that fleets stay small.
    const abilities = [d.maybe(0.35, 'cloak'), d.maybe(number === 0 ? 0 : 0.25, 'launch')].join(' ').trim();
    return d.tag(
      kind,
      {
        id: `h${number}`,
        class: kind === 'ship' ? d.maybe(0.2, 'own') : undefined,
        abilities: abilities ? `+=${abilities}` : undefined,
      },
      d.maybe(0.4, d.tag('shield', { capacity: [50, 400], facing: [-180, 180], arc: [40, 300] })),
      d.maybe(0.5, d.tag('sensors', { range: d.maybe(0.7, [300, 3000]), detection: [0, 600] })),
      d.tag('tactics', { role: d.maybe(0.5, ANY), retreats: d.chance(0.8) }),
    );
  };
  return [
    d.tag('class', { id: 'own', like: ANY }),
    d.tag('perk', { id: 'cloak', cloaks: true, duration: [2, 30], speed: [0.5, 1.5] }),
    d.tag(
      'ability',
      { id: 'cloak', range: [0, 600], cooldown: [5, 30] },
      d.tag('add-perk', { perk: 'cloak' }),
    ),
    d.tag(
      'ability',
      { id: 'launch', cooldown: d.whole(20, 60), energy: [0, 50] },
      d.tag('launch', {
        ship: 'h0',
        count: d.whole(1, 2),
        'max-active': d.maybe(0.5, d.whole(1, 3)),
        tethered: d.chance(0.5),
      }),
    ),
    `<patch>${kinds.map(hull).join('')}</patch>`,
  ].join('\n');
}
