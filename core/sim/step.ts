import type { Battle } from './battle';
import { startsSecond, TICKS_PER_DECISION } from './clock';
import { useAbilities } from './systems/abilities';
import { captureBases } from './systems/capture';
import { collide } from './systems/collisions';
import { checkEnding } from './systems/ending';
import { feelEnvironment } from './systems/environment';
import { musterWings } from './systems/formation';
import { chooseGunTargets } from './systems/gun-targets';
import { workGuns } from './systems/guns';
import { workHangars } from './systems/hangars';
import { flyMissiles } from './systems/missiles';
import { checkMorale } from './systems/morale';
import { move } from './systems/movement';
import { followOrders } from './systems/orders';
import { flyShots } from './systems/shots';
import { settleFates } from './systems/status';
import { steer } from './systems/steering';
import { survey } from './systems/survey';
import { chooseTargets } from './systems/targeting';
import type { Command } from './commands';
import { workCrews } from './crew/walking';
import { runLogic } from './logic/triggers';
import { workByHand } from './player/hands';
import { obey } from './player/obey';
import { settleOffers } from './player/offers';
import { keepSeat } from './player/seats';
import { keepUp } from './systems/upkeep';
import { keepTrade } from './trade/upkeep';

function decide(battle: Battle): void {
  feelEnvironment(battle);
  keepUp(battle);
  keepTrade(battle);
  musterWings(battle);
  followOrders(battle);
  chooseTargets(battle);
  checkMorale(battle);
  chooseGunTargets(battle);
  if (startsSecond(battle.ledger.tick)) useAbilities(battle);
  steer(battle);
}

/** Obeys any commands, and advances a battle by one tick. A battle that has ended stays as it is. */
export function step(battle: Battle, commands: readonly Command[] = []): void {
  const { ledger } = battle;
  if (ledger.result) return;
  for (const command of commands) obey(battle, command);
  const deciding = ledger.tick % TICKS_PER_DECISION === 0;
  ledger.tick++;

  if (deciding) {
    workHangars(battle);
    captureBases(battle);
  }
  survey(battle, deciding);
  if (deciding) decide(battle);
  workCrews(battle);
  workByHand(battle);
  workGuns(battle);
  flyShots(battle);
  flyMissiles(battle);
  move(battle);
  collide(battle);
  settleOffers(battle);
  settleFates(battle);
  runLogic(battle, ledger.player.triggers.splice(0));
  keepSeat(battle);
  checkEnding(battle);
}
