import { hashData } from '../math/hash';
import { isIntactBattle1 } from './battle';
import { matchesChecksum, type Format, type Stored } from './stored';

function battlesIn({ snapshots }: Stored): Stored[] {
  return Array.isArray(snapshots) ? snapshots.map((each?: { battle?: Stored }) => each?.battle ?? {}) : [];
}

/** The versions of a replay. The battles in it have versions of their own, so a change to those needs none here. */
export const REPLAY: Format = {
  noun: 'replay',
  kind: 'sandtable-replay',
  versions: [
    {
      isIntact: (data) =>
        hashData(data.inputs ?? null) === data.inputsHash && battlesIn(data).every(isIntactBattle1),
    },
    {
      isIntact: matchesChecksum,
      // The hash on which it ended stands at the top.
      migrate: (data) => ({ ...data, hash: battlesIn(data).at(-1)?.hash }),
    },
  ],
};
