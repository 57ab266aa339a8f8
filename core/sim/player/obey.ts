import { ROLES } from '../../content/definitions/turret';
import { clamp, length, meanOf, type Point } from '../../math/vector';
import type { Order } from '../../scenario/elements/orders';
import { TABLE_METRES } from '../../scenario/elements/table';
import { setStance } from '../arrivals';
import { exactIdOf, hullOfUnit, isActive, isPresent, type Battle, unitNamed } from '../battle';
import type { Command, CommandOf } from '../commands';
import { sendToPost } from '../crew/muster';
import { isAlly } from '../hostility';
import { giveOrders, leaveWing } from '../navigation/formation';
import { sideSees } from '../sensors/sight';
import { dockOf } from '../trade/docking';
import { isOwn, takeSeat } from './seats';
import { cancelDeals, dealsAt, orderDeal, orderPickup, withdrawPickup } from './trading';

/** Ships that are sent somewhere together end up no farther from that point than this many radii, for each root of their number. */
const SPREAD = 4;

/** Where each ship goes when all are sent to a point. They keep their places, drawn in if they are far apart. */
function placesAround(battle: Battle, ships: readonly number[], goal: Point): Point[] {
  const { x, y } = battle.units;
  const { x: middleX, y: middleY } = meanOf(ships.map((unit) => ({ x: x[unit], y: y[unit] })));
  const radius = ships.reduce((sum, unit) => sum + hullOfUnit(battle, unit).radius, 0) / ships.length;
  const widest = ships.reduce(
    (most, unit) => Math.max(most, length(x[unit] - middleX, y[unit] - middleY)),
    1,
  );
  const room = SPREAD * (radius + 20) * Math.sqrt(ships.length);
  const scale = Math.min(1, room / widest);
  const metres = (value: number): number => Math.round(clamp(value, -TABLE_METRES, TABLE_METRES)) + 0;
  return ships.map((unit) => ({
    x: metres(goal.x + (x[unit] - middleX) * scale),
    y: metres(goal.y + (y[unit] - middleY) * scale),
  }));
}

function command(battle: Battle, { units: chosen, order, queue }: CommandOf<'order'>): void {
  const { units, state } = battle;
  const own = [...new Set(chosen)].filter(
    (unit) => isOwn(battle, unit) && (order.tag !== 'move' || hullOfUnit(battle, unit).mobile),
  );
  if ('target' in order && !(order.target < units.count && isPresent(battle, order.target))) return;
  if ('target' in order && !own.every((unit) => sideSees(battle, units.faction[unit], order.target))) return;
  if ('at' in order && (order.at >= units.count || (order.tag === 'dock' && order.at < 0))) return;
  const places = order.tag === 'move' ? placesAround(battle, own, order) : [];
  own.forEach((unit, i) => {
    let orders: Order[] = [];
    if ('target' in order) orders = [{ tag: order.tag, target: exactIdOf(battle, order.target) }];
    else if ('at' in order)
      orders = order.at < 0 ? [{ tag: 'collect' }] : [{ tag: order.tag, at: exactIdOf(battle, order.at) }];
    else if (order.tag === 'move') orders = [{ tag: 'move', ...places[i] }];
    else if (order.tag !== 'stop') orders = [{ tag: order.tag }];
    if (order.tag === 'dock' && !queue) orders.unshift(...dealsAt(battle, unit, order.at));
    leaveWing(battle, unit);
    // Nothing would ever follow a hold or a stay that has no end.
    const last = state.roster[unit].orders.at(-1);
    const isEndless = (last?.tag === 'hold' || last?.tag === 'dock') && last.seconds === undefined;
    if (queue && isEndless) state.roster[unit].orders.pop();
    if (queue && last?.tag === 'dock' && isEndless && dockOf(battle, unit) !== unitNamed(battle, last.at))
      state.roster[unit].orders.push({ ...last, seconds: 0 });
    giveOrders(battle, [unit], orders, queue && order.tag !== 'stop' && state.roster[unit].orders.length > 0);
  });
}

function eachGun(
  battle: Battle,
  guns: CommandOf<'role'>['guns'],
  visit: (mount: number, unit: number, gun: number) => void,
): void {
  for (const { unit, gun } of guns)
    if (isOwn(battle, unit) && gun >= 0 && gun < hullOfUnit(battle, unit).guns.length)
      visit(battle.units.firstMount[unit] + gun, unit, gun);
}

function foeOrNone(battle: Battle, unit: number, target: number): number {
  return target < battle.units.count &&
    isActive(battle, target) &&
    !isAlly(battle, unit, target) &&
    sideSees(battle, battle.units.faction[unit], target)
    ? target
    : -1;
}

/** Takes a command in, between two ticks. What must be told as an event waits for the next tick. */
export function obey(battle: Battle, given: Command): void {
  const { units, mounts, state } = battle;
  const { player } = state;
  if (state.result) return;
  switch (given.type) {
    case 'fire-trigger':
      if (given.trigger >= 0 && given.trigger < state.logic.triggers.length)
        player.triggers.push(given.trigger);
      break;
    case 'seat':
      takeSeat(battle, given);
      break;
    case 'stick': {
      const { thrust, strafe, turn, brake, face, aimX, aimY, guns, missiles } = given;
      player.stick = { thrust, strafe, turn, brake, face, aimX, aimY, guns, missiles };
      player.tapped = { guns: guns || player.tapped.guns, missiles: missiles || player.tapped.missiles };
      break;
    }
    case 'lock':
      if (player.unit >= 0) player.lock = foeOrNone(battle, player.unit, given.target);
      if (player.seat === 'pilot' && player.lock >= 0)
        units.target[player.unit] = units.sought[player.unit] = player.lock;
      break;
    case 'ability':
      if (player.seat === 'pilot' && !player.abilities.includes(given.number))
        player.abilities.push(given.number);
      break;
    case 'order':
      command(battle, given);
      break;
    case 'trade':
      orderDeal(battle, given);
      break;
    case 'cancel-deals':
      cancelDeals(battle, given.unit);
      break;
    case 'pickup':
      orderPickup(battle, given);
      break;
    case 'withdraw-pickup':
      withdrawPickup(battle, given.number);
      break;
    case 'stance':
      for (const unit of given.units) if (isOwn(battle, unit)) setStance(battle, unit, given.stance);
      break;
    case 'focus':
      eachGun(
        battle,
        given.guns,
        (mount, unit) => (mounts.ordered[mount] = foeOrNone(battle, unit, given.target)),
      );
      break;
    case 'role':
      eachGun(battle, given.guns, (mount) => (mounts.role[mount] = ROLES.indexOf(given.role)));
      break;
    case 'priority':
      eachGun(battle, given.guns, (_, unit, gun) => {
        const record = state.roster[unit];
        record.priorities = [
          ...(record.priorities ?? []).filter((each) => each.gun !== gun),
          { gun, labels: given.priority },
        ];
      });
      break;
    case 'man':
      if (isOwn(battle, given.unit)) sendToPost(battle, given);
      break;
    case 'surrender':
      for (const offer of player.offers) if (offer.unit === given.unit) offer.accepted = given.accept;
  }
}
