import { ROLES } from '../../core/content/definitions/turret';
import { nextRandom, type Random } from '../../core/math/random';
import { STANCES } from '../../core/scenario/elements/objects';
import { DEALS } from '../../core/scenario/elements/orders';
import type { Battle } from '../../core/sim/battle';
import { commandSchema, type Command } from '../../core/sim/commands';
import { SEATS } from '../../core/sim/player/state';

/** Any command that a file could hold, whether or not it makes sense. */
export function randomCommand(random: Random, battle: Battle): Command {
  const below = (limit: number): number => Math.floor(nextRandom(random) * limit);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const unit = (): number => below(battle.units.count + 2) - 1;
  const axis = (): number => pick([-1, -0, 0.3, 1]);
  const metres = (): number => below(4000) - 2000;
  const flip = (): boolean => below(2) === 0;
  const units = [unit(), unit(), unit()];
  const guns = units.map((each) => ({ unit: each, gun: below(4) - 1 }));
  const order = pick([
    { tag: 'move', x: metres(), y: metres() },
    { tag: pick(['attack', 'guard', 'capture']), target: unit() },
    { tag: 'attack', target: unit(), range: below(1500) },
    { tag: pick(['hold', 'stop']) },
    { tag: pick(['dock', 'collect']), at: unit() },
  ]);
  const goods = {
    unit: unit(),
    item: pick([...Object.keys(battle.setup.items), 'constructor']),
    amount: pick([undefined, 1, 7]),
    serial: pick([undefined, undefined, 1 + below(9)]),
  };
  return commandSchema.parse(
    pick<object>([
      { type: 'seat', seat: pick(SEATS), ...guns[0] },
      { type: 'seat', seat: 'pilot', unit: unit() },
      {
        type: 'stick',
        thrust: axis(),
        strafe: axis(),
        turn: axis(),
        brake: below(5) === 0,
        aimX: metres(),
        aimY: metres(),
        guns: flip(),
        missiles: flip(),
      },
      { type: 'lock', target: unit() },
      { type: 'ability', number: below(3) - 1 },
      { type: 'order', units, order, queue: flip() },
      { type: pick(['delegate', 'delegate', 'take-back']), units },
      { type: 'place', places: [{ unit: unit(), x: metres(), y: metres(), heading: below(360) }] },
      { type: 'stance', units, stance: pick(STANCES) },
      { type: 'focus', guns, target: unit() },
      { type: 'role', guns, role: pick(ROLES) },
      { type: 'priority', guns, priority: [pick(['fighter', 'station', '#'])] },
      { type: 'surrender', unit: battle.state.player.offers.at(0)?.unit ?? unit(), accept: flip() },
      { type: 'man', unit: unit(), people: [below(12) - 1, below(12)], post: below(6) - 1 },
      { type: 'trade', at: unit(), deal: pick(DEALS), ...goods },
      { type: 'pickup', faction: below(5) - 1, price: pick([0, 0.333, 4]), ...goods },
      { type: 'claim' },
      { type: 'withdraw-pickup', number: below(4) },
      { type: 'fire-trigger', trigger: below(20) - 1 },
    ]),
  );
}
