import { isUnitType } from '../../definitions/kinds';
import { geometryOf } from '../../geometry';
import { spotOf } from '../../layers/merged';
import type { DefinitionCheck } from '../check';

/** A death blast has both a strength and a reach. Without a radius of its own, it takes one from the hull. */
export const checkDeathBlast: DefinitionCheck = (type, { root, isSure, report }) => {
  if (!isUnitType(type) || type.hull.blastRadius === undefined || !isSure(type.hull)) return;
  const { hull } = type;
  const { deathBlast, blastRadius = 0 } = hull;
  if (deathBlast === 0) {
    // An heir may switch an inherited blast off, and leave its radius.
    const node = root.children.find(({ value }) => value === hull);
    if (!node || spotOf(node, 'deathBlast').key !== undefined || blastRadius === 0) return;
    const message = 'the hull has a blast radius, but no death blast to fill it';
    report(
      hull,
      'blastRadius',
      'radius-without-death-blast',
      message,
      'add death-blast with its damage, or remove blast-radius',
    );
    return;
  }
  const { radius } = geometryOf(type);
  if (blastRadius > radius) return;
  const message = `the death blast ends ${blastRadius} m from the centre, inside the hull's own radius of ${Math.round(radius)} m`;
  report(
    hull,
    'blastRadius',
    'death-blast-too-small',
    message,
    'raise it, or remove it to reach four times the radius',
  );
};
