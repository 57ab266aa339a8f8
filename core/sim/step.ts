import type { Battle } from './battle';
import { collide } from './systems/collisions';
import { removeLosses } from './systems/damage';
import { checkEnding } from './systems/ending';
import { workGuns } from './systems/guns';
import { move } from './systems/movement';
import { flyShots } from './systems/shots';
import { steer } from './systems/steering';
import { survey } from './systems/survey';
import { chooseTargets } from './systems/targeting';
import { checkObjectives, runTriggers } from './systems/triggers';

/** Crews decide five times a second, all on the same tick, so that no side is first. */
const TICKS_PER_DECISION = 6;

/** Advances a battle by one tick. A battle that has ended stays as it is. */
export function step(battle: Battle): void {
  const { ledger } = battle;
  if (ledger.result) return;
  const deciding = ledger.tick % TICKS_PER_DECISION === 0;
  ledger.tick++;

  survey(battle);
  if (deciding) {
    chooseTargets(battle);
    steer(battle);
  }
  workGuns(battle);
  flyShots(battle);
  collide(battle);
  move(battle);
  removeLosses(battle);

  runTriggers(battle);
  checkObjectives(battle);
  checkEnding(battle);
}
