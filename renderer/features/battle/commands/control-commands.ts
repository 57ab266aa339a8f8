import { ROLES } from '../../../../core/content/definitions/turret';
import { STANCES } from '../../../../core/scenario/elements/objects';
import { focus, hasFocus, setRole } from '../control/weapons/fire-control';
import { openOffers, order, setStance } from '../control/fleet/orders';
import {
  everyOwn,
  lookAtSelection,
  preferred,
  select,
  selected,
  SHIPS,
  TURRETS,
  type Selectable,
} from '../control/selecting/selection';
import { inBattle, useControl } from '../control/store';
import { give } from '../playback';
import type { Showing } from '../battle-view';
import { isTyping, onScreen, type Command } from '../../../services/commands/command';
import { aboardNow, lookAboard, man, PEOPLE, peopleAt, pinnedPeople } from '../control/crew/people';
import { SELECTABLES } from '../control/selecting/selectables';

const handled = (): Selectable => SELECTABLES[useControl.getState().handling];

const isCommanding = ({ frame }: Showing): boolean => frame.player.seat === 'command' && !frame.summary;
const holdsAny = (showing: Showing): boolean =>
  isCommanding(showing) && handled() !== PEOPLE && selected(showing, handled()).length > 0;
const isAboard = (showing: Showing): boolean =>
  isCommanding(showing) && handled() === PEOPLE && aboardNow(showing) !== undefined;
const holdsShips = (showing: Showing): boolean => handled() === SHIPS && holdsAny(showing);
const isOffered = (showing: Showing): boolean => openOffers(showing).length > 0;

/** While it does not apply, a command leaves its key to the other modes. */
function when(
  applies: (showing: Showing) => boolean,
  act: (showing: Showing) => void,
): Pick<Command, 'enabled' | 'takesKeys' | 'run'> {
  const enabled = (): boolean => inBattle(applies)() ?? false;
  return { enabled, takesKeys: () => enabled() && !isTyping(), run: inBattle(act) };
}

function nextStanceOrRole(showing: Showing): void {
  const { units, mounts } = showing.frame;
  const [first] = selected(showing, handled());
  if (handled() === SHIPS) setStance(showing, STANCES[(units.stance[first] + 1) % STANCES.length]);
  else setRole(showing, ROLES[(mounts.role[first] + 1) % ROLES.length]);
}

function zoomToOwn(showing: Showing): void {
  if (handled() === PEOPLE) lookAboard(showing);
  else lookAtSelection(showing, handled(), 'zoom');
}

function answer(accept: boolean): (showing: Showing) => void {
  return (showing) => give({ type: 'surrender', unit: openOffers(showing)[0].unit, accept });
}

export const CONTROL_COMMANDS = onScreen('battle', [
  {
    id: 'select-own',
    label: 'Select all your ships, turrets or crew',
    keys: ['Mod+A'],
    ...when(isCommanding, (showing) =>
      select(handled(), preferred(showing, handled(), everyOwn(showing, handled()))),
    ),
  },
  {
    id: 'zoom-to-own',
    label: 'Zoom to the selected ships or turrets',
    keys: ['Z'],
    ...when((showing) => holdsAny(showing) || isAboard(showing), zoomToOwn),
  },
  {
    id: 'order-stop',
    label: 'Stop: drop all orders',
    keys: ['S'],
    ...when(holdsShips, (showing) => order(showing, { tag: 'stop' })),
  },
  {
    id: 'order-hold',
    label: 'Hold this position',
    keys: ['H'],
    ...when(holdsShips, (showing) => order(showing, { tag: 'hold' })),
  },
  {
    id: 'order-flee',
    label: 'Flee the battle',
    keys: ['R'],
    ...when(holdsShips, (showing) => order(showing, { tag: 'flee' })),
  },
  { id: 'next-stance', label: 'Next stance or role', keys: ['T'], ...when(holdsAny, nextStanceOrRole) },
  {
    id: 'clear-focus',
    label: 'Let the turrets choose their targets',
    keys: ['X'],
    ...when(
      (showing) => handled() === TURRETS && isCommanding(showing) && hasFocus(showing),
      (showing) => focus(showing, -1),
    ),
  },
  {
    id: 'select-idle',
    label: 'Select the idle crew',
    keys: ['I'],
    ...when(
      (showing) => isAboard(showing) && peopleAt(showing, -1).length > 0,
      (showing) => select(PEOPLE, peopleAt(showing, -1)),
    ),
  },
  {
    id: 'release-people',
    label: 'Let the crew run themselves again',
    keys: ['U'],
    ...when(
      (showing) => isAboard(showing) && pinnedPeople(showing).length > 0,
      (showing) => man(showing, pinnedPeople(showing), -1),
    ),
  },
  { id: 'accept-surrender', label: 'Accept the surrender', keys: ['Y'], ...when(isOffered, answer(true)) },
  { id: 'refuse-surrender', label: 'Refuse the surrender', keys: ['N'], ...when(isOffered, answer(false)) },
]);
