import type { Battle } from './battle';
import { startsSecond, TICKS_PER_DECISION } from './clock';
import { useAbilities } from './ai/abilities';
import { sendVolunteers } from './ai/volunteers';
import { boardHulks } from './damage/boarding';
import { markSpared } from './logic/needs';
import { captureBases } from './damage/capture';
import { collide } from './navigation/collisions';
import { settleClaim } from './ending/claim';
import { checkEnding } from './ending/ending';
import { checkRouts } from './ending/rout';
import { feelEnvironment } from './damage/environment';
import { musterWings } from './navigation/formation';
import { chooseGunTargets } from './ai/gun-targets';
import { workGuns } from './weapons/guns';
import { workHangars } from './weapons/hangars';
import { launchCraft } from './weapons/launches';
import { flyMissiles } from './weapons/fly-missiles';
import { checkMorale } from './ai/morale';
import { moveUnits } from './navigation/movement';
import { followOrders } from './ai/orders';
import { flyShots } from './weapons/shots';
import { settleFates } from './damage/status';
import { steer } from './navigation/steering';
import { survey } from './navigation/survey';
import { chooseTargets } from './ai/targeting';
import { runCommanders } from './commander/commander';
import type { Command } from './commands';
import { workCrews } from './crew/walking';
import { runLogic } from './logic/triggers';
import { workByHand } from './player/hands';
import { obey } from './player/obey';
import { settleOffers } from './player/offers';
import { keepSeat } from './player/seats';
import { breakCloaks } from './sensors/decloaking';
import { scan } from './sensors/scan';
import { keepUp } from './damage/upkeep';
import { keepTrade } from './trade/upkeep';
import { applyImpulses } from './weapons/warheads/push';
import { resolveDetonations } from './weapons/detonations';

function decide(battle: Battle): void {
  feelEnvironment(battle);
  keepUp(battle);
  scan(battle);
  keepTrade(battle);
  markSpared(battle);
  if (startsSecond(battle.state.tick)) sendVolunteers(battle);
  musterWings(battle);
  runCommanders(battle);
  followOrders(battle);
  chooseTargets(battle);
  checkRouts(battle);
  checkMorale(battle);
  chooseGunTargets(battle);
  if (startsSecond(battle.state.tick)) useAbilities(battle);
  steer(battle);
}

/** Obeys any commands, and advances a battle by one tick. A battle that has ended stays as it is. */
export function step(battle: Battle, commands: readonly Command[] = []): void {
  const { state } = battle;
  if (state.result) return;
  for (const command of commands) obey(battle, command);
  settleClaim(battle);
  const deciding = state.tick % TICKS_PER_DECISION === 0;
  state.tick++;

  if (deciding) {
    workHangars(battle);
    launchCraft(battle);
    captureBases(battle);
    boardHulks(battle);
  }
  survey(battle, deciding);
  if (deciding) decide(battle);
  workCrews(battle);
  workByHand(battle);
  if (state.needsScan) scan(battle);
  workGuns(battle);
  breakCloaks(battle);
  flyShots(battle);
  flyMissiles(battle);
  moveUnits(battle);
  collide(battle);
  resolveDetonations(battle);
  applyImpulses(battle);
  settleOffers(battle);
  settleFates(battle);
  runLogic(battle, state.player.triggers.splice(0));
  // The queue is not saved, so it must be empty between ticks.
  resolveDetonations(battle);
  keepSeat(battle);
  checkEnding(battle);
}
