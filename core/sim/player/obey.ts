import { ROLES } from '../../content/definitions/turret';
import { setStance } from '../arrivals';
import { hullOfUnit, isActive, type Battle } from '../battle';
import { BY_PLAYER } from '../commander/columns';
import { handOver, takeBack } from '../commander/delegation';
import type { Command, CommandOf } from '../commands';
import { sendToPost } from '../crew/muster';
import { isAlly } from '../hostility';
import { sideSees } from '../sensors/sight';
import { placeUnits } from './deployment';
import { orderUnits } from './ordering';
import { isOwn, takeSeat } from './seats';
import { cancelDeals, orderDeal, orderPickup, withdrawPickup } from './trading';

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
      orderUnits(battle, battle.rules.player, BY_PLAYER, given);
      break;
    case 'delegate':
      handOver(battle, given.units);
      break;
    case 'take-back':
      takeBack(battle, given.units);
      break;
    case 'trade':
      takeBack(battle, [given.unit]);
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
    case 'place':
      placeUnits(battle, given.places);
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
    case 'claim':
      player.claims = true;
      break;
    case 'surrender':
      for (const offer of player.offers) if (offer.unit === given.unit) offer.accepted = given.accept;
  }
}
