import { keyAfter, type RenamingFollower } from '../../services/definitions/renamings';
import { useChoices } from './store';

/** Keeps the choices for a study on the same ships and scenario when those are renamed. */
export const LAB_FOLLOWER: RenamingFollower = {
  idRenamed({ key }) {
    if (!key) return;
    const after = (design: string): string => keyAfter(key, 'fit', keyAfter(key, 'ship', design));
    useChoices.setState(({ ships, priced, swept }) => ({
      ships: ships.map(after),
      priced: priced.map((each) =>
        each === `${key.space}/${key.from}` ? `${key.space}/${key.to}` : after(each),
      ),
      swept: swept.replace(`${key.space}/${key.from}/`, `${key.space}/${key.to}/`),
    }));
  },
  fileMoved(from, to) {
    if (useChoices.getState().scenario === from) useChoices.setState({ scenario: to });
  },
};
