import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import type { UnitProps } from '../panels/unit-meters';
import { designOf } from '../panels/wording';

/** A line for a ship that has a fit or a class of a mod's own. The cockpit has no room to spare for others. */
export function Design({ battleView, unit }: UnitProps): ReactNode {
  const design = designOf(battleView, unit);
  return design !== displayName(battleView.hullOf(unit).type) && <p className="faint gun-note">{design}</p>;
}
