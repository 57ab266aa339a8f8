import { obey } from '../../core/sim/player/obey';
import { REASON } from '../../core/sim/player/reasons';
import { IDLE_STICK } from '../../core/sim/player/state';
import { battleOf, lasting, station, TOUGH, unit } from './battle';

/** A station `fort` with one quick turret, `gun`, whose weapon has these attributes. */
export function fort(weapon, inside = '', turret = '') {
  return `<weapon id="gun" ${weapon}/><turret id="gun" weapon="gun" turn-rate="3600" ${turret}/>
    ${station('fort', `${TOUGH}<mount id="gun" turret="gun"/>${inside}`)}`;
}

/** Blue's fort, which is unit 0 and has mount 0, against a target that outlasts the test unless others are given. */
export function firingRange(definitions, targets = unit('bastion red', 500), own = unit('fort blue')) {
  const watched = battleOf(own + targets + lasting(600), definitions);
  const give = (command) => (obey(watched.battle, command), range);
  const range = Object.assign(watched, {
    give,
    man: () => give({ type: 'seat', seat: 'turret', unit: 0, gun: 0 }),
    hold: (stick) => give({ type: 'stick', ...IDLE_STICK, aimX: 500, ...stick }),
    /** The ticks on which a mount fired, counted from the first of the battle. */
    shots: (mount = 'gun') =>
      watched.events('fire', { unit: 'blue', mount }).map(({ t }) => Math.round(t * 30) - 1),
    reason: (mount = 0) => Object.keys(REASON)[watched.battle.mounts.reason[mount]],
    struck: () => [...new Set(watched.events('hit', { unit: 'blue' }).map(({ target }) => target))],
    dealt: () => watched.events('hit', { unit: 'blue' }).reduce((sum, { damage }) => sum + damage, 0),
  });
  return range;
}
