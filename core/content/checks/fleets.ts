import { LIMITS } from '../../limits';
import { idOf } from '../catalog';
import { fitShip } from '../fits/loadout';
import type { DefinitionCheck } from './check';

/** A fleet could stand on the table, and each of its units has a fit of its own ship, as the fleet's author sees them. */
export const checkFleet: DefinitionCheck = (fleet, { root, viewpoint, report }) => {
  if (fleet.tag !== 'fleet') return;
  const ships = fleet.units.reduce((sum, { count }) => sum + count, 0);
  if (ships > LIMITS.liveUnits) {
    const message = `the fleet has ${ships} ships, and the limit for a battle is ${LIMITS.liveUnits}`;
    report(fleet, undefined, 'over-limit', message, 'lower the counts');
  }
  const { get, descends } = viewpoint(root.author.mod);
  for (const unit of fleet.units) {
    const [ship, fit] = [get('ship', unit.type), get('fit', unit.fit)];
    const hull = get('ship', fit?.ship);
    if (!ship || !fit || !hull || fit.ship === unit.type) continue;
    const start = `the fit "${fit.id}" is for "${idOf(fit.ship)}"`;
    const advice = `remove it, or write type="${idOf(fit.ship)}"`;
    if (!descends(unit.type, fit.ship)) {
      report(unit, 'fit', 'wrong-fit', `${start}, not for "${ship.id}"`, advice);
      continue;
    }
    // What is wrong with the fit on its own ship is reported at the fit.
    const fault = fitShip(get, hull, fit).faults.length === 0 && fitShip(get, ship, fit).faults.at(0);
    if (fault)
      report(
        unit,
        'fit',
        'wrong-fit',
        `${start}, and does not apply to "${ship.id}": ${fault.message}`,
        advice,
      );
  }
};
