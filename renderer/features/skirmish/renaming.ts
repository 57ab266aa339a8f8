import { keyAfter, type RenamingFollower } from '../../services/definitions/renamings';
import { useSkirmish } from './store';

/** Keeps each side's faction, ships and fits when those are renamed. */
export const SKIRMISH_FOLLOWER: RenamingFollower = {
  idRenamed({ key }) {
    if (!key) return;
    useSkirmish.setState(({ sides }) => ({
      sides: sides.map((side) => ({
        ...side,
        faction: keyAfter(key, 'faction', side.faction),
        fleet: side.fleet && {
          ...side.fleet,
          faction: side.fleet.faction && keyAfter(key, 'faction', side.fleet.faction),
        },
        picks: side.picks.map((pick) => ({
          ...pick,
          ship: keyAfter(key, 'ship', pick.ship),
          fit: pick.fit && keyAfter(key, 'fit', pick.fit),
        })),
      })),
    }));
  },
};
