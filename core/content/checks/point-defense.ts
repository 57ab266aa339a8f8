import type { DefinitionCheck } from './check';

/** A missile crosses a point-defense gun's reach in about three seconds, and may come from behind. */
const LEAST_TURN_RATE = 60;

export const checkPointDefense: DefinitionCheck = (turret, { isSure, report }) => {
  if (turret.tag !== 'turret' || turret.role !== 'point-defense') return;
  if (turret.turnRate >= LEAST_TURN_RATE || !isSure(turret, 'turnRate')) return;
  const message = `at ${turret.turnRate}°/s, a point-defense turret turns too slowly to track a missile`;
  report(
    turret,
    'turnRate',
    'slow-point-defense',
    message,
    `use ${LEAST_TURN_RATE} or more, or give it another role`,
  );
};
