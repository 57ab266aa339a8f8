import { didYouMean } from '../../xml/diagnostic';
import { isUnitType } from '../definitions/kinds';
import { writtenOn, type DefinitionCheck } from './check';

/** An arc of no more than this many degrees was most likely given in radians. */
const FULL_TURN_IN_RADIANS = 6.3;

/** A shield's `arc` and `facing` have something to act on. */
export const checkShieldArc: DefinitionCheck = (type, { root, isSure, report }) => {
  if (!isUnitType(type) || !isSure(type.shield)) return;
  const { shield } = type;
  const { capacity, arc, facing } = shield;
  // Taking away an inherited shield, or its arc, leaves the rest idle on purpose.
  const written = writtenOn(root, shield);
  if (capacity === 0) {
    if (arc < 360 && written.includes('arc'))
      report(
        shield,
        'arc',
        'idle-shield-arc',
        'the shield has an arc, but no capacity',
        'add capacity="..."',
      );
  } else if (arc === 360) {
    const message = 'the shield goes all the way round, so its facing changes nothing';
    if (facing !== 0 && written.includes('facing'))
      report(shield, 'facing', 'idle-shield-arc', message, 'add arc="...", or remove the facing');
  } else if (arc <= FULL_TURN_IN_RADIANS) {
    const advice =
      arc > 0 ? didYouMean(Math.round((arc * 180) / Math.PI / 5) * 5) : 'use 360 to cover every side';
    report(shield, 'arc', 'idle-shield-arc', `a shield of ${arc} degrees stops next to nothing`, advice);
  }
};
