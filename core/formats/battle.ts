import { hashData } from '../math/hash';
import { matchesChecksum, type Format, type Stored } from './stored';

/** Format 1 has a hash for each of these two parts, and none for the rest. */
export function isIntactBattle1({ snapshot = null, hash, chronicle = null, chronicleHash }: Stored): boolean {
  return hashData(snapshot) === hash && hashData(chronicle) === chronicleHash;
}

/**
 * The versions of a saved battle. A new column, attribute or field needs none if its default is right for old
 * battles. Anything else that changes what is saved does.
 */
export const SAVED_BATTLE: Format = {
  noun: 'saved battle',
  kind: 'sandtable-battle',
  versions: [
    { isIntact: isIntactBattle1 },
    {
      isIntact: matchesChecksum,
      // Each unit knows where it was when conditions last looked, and its desired velocity has that name.
      migrate(data) {
        const snapshot = data.snapshot as { tables: { units: Stored } };
        const { wishX: desiredVx, wishY: desiredVy, ...kept } = snapshot.tables.units;
        const units = { ...kept, desiredVx, desiredVy, polledX: kept.x, polledY: kept.y };
        const tables = { ...snapshot.tables, units };
        return { ...data, snapshot: { ...snapshot, tables } };
      },
    },
  ],
};
