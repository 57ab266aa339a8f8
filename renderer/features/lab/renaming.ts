import { keyAfter, type RenamingFollower } from '../../services/definitions/renamings';
import { useChoices } from './store';

/** Keeps the choices for a study on the same ships and scenario when those are renamed. */
export const LAB_FOLLOWER: RenamingFollower = {
  idRenamed({ key }) {
    if (!key) return;
    useChoices.setState(({ ships, swept }) => ({
      ships: ships.map((ship) => keyAfter(key, 'ship', ship)),
      swept: swept.replace(`${key.space}/${key.from}/`, `${key.space}/${key.to}/`),
    }));
  },
  fileMoved(from, to) {
    if (useChoices.getState().scenario === from) useChoices.setState({ scenario: to });
  },
};
