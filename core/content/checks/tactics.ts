import { isUnitType } from '../definitions/kinds';
import { writtenOn, type DefinitionCheck } from './check';

/** What `<tactics>` asks for can happen. */
export const checkTactics: DefinitionCheck = (type, { root, isSure, report }) => {
  if (!isUnitType(type) || !isSure(type.tactics)) return;
  const { tactics } = type;
  const written = writtenOn(root, tactics);
  if (!tactics.retreats && tactics.surrenderBelow > 0 && written.includes('surrenderBelow')) {
    const message = 'with retreats="false" it is never beaten, whatever its health';
    report(tactics, 'surrenderBelow', 'idle-tactics', message, 'remove one of the two');
  }
  const isArmed = type.mounts.length + type.hangars.length + type.abilities.length > 0;
  if ((tactics.role === 'strike' || tactics.role === 'artillery') && !isArmed && isSure(type))
    report(
      tactics,
      'role',
      'idle-tactics',
      `the ${tactics.role} role needs a weapon`,
      'add a <mount>, or use role="support"',
    );
};
