import type { WeaponKind } from '../../../../core/content/definitions/weapon-kinds';
import { INK } from '../../../canvas/colors';
import type { EffectKind } from './effect-kinds';

/** A missile and its trail, or a craft's wake. */
export interface Look {
  /** Half its length in metres, and the least in pixels. */
  size: number;
  least: number;
  /** Its outline, nose to the right. An energy missile has none. */
  body?: string;
  /** How long its trail lasts, and how wide that is for its size. */
  seconds: number;
  width: number;
  /** The colour that its trail leans to. */
  smoke: string;
}

interface WeaponLook {
  /** The colour of its muzzle flash or beam, for a weapon with none of its own. Without it, the faction's is used. */
  firingColor?: string;
  /** How thick its tracer is for its damage, if it is a row of the table of shots. */
  tracer?: number;
  /** How it looks in flight, if it is a missile. */
  missile?: Look;
  /** Where it hits a hull. */
  impact: EffectKind;
}

/** All that the painter knows of each kind of weapon. */
export const WEAPON_LOOKS: Record<WeaponKind, WeaponLook> = {
  bullet: { firingColor: INK.fire, tracer: 0.85, impact: 'spark' },
  energy: { tracer: 1.7, impact: 'spark' },
  beam: { impact: 'spark' },
  rocket: {
    missile: { size: 4, least: 2.2, body: 'M1 0-1 .35V-.35Z', seconds: 0.3, width: 0.55, smoke: INK.fire },
    impact: 'spark',
  },
  missile: {
    missile: {
      size: 6,
      least: 3.2,
      body: 'M1 0 .5 .2H-.5L-1 .55V-.55L-.5-.2H.5Z',
      seconds: 1.1,
      width: 0.45,
      smoke: INK.text,
    },
    impact: 'burst',
  },
  'energy-missile': {
    missile: { size: 7, least: 3.2, seconds: 0.6, width: 0.8, smoke: INK.energy },
    impact: 'burst',
  },
  mine: { impact: 'spark' },
  torpedo: {
    missile: {
      size: 11,
      least: 4.8,
      body: 'M1 0 .75 .3H-.6L-1 .45V-.45L-.6-.3H.75Z',
      seconds: 2.4,
      width: 0.55,
      smoke: INK.faint,
    },
    impact: 'burst',
  },
};
