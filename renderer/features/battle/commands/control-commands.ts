import { ROLES } from '../../../../core/content/definitions/turret';
import { STANCES } from '../../../../core/scenario/elements/objects';
import { focus, hasFocus, setRole } from '../control/weapons/fire-control';
import { areHandedOver, handOverOrTakeBack } from '../control/fleet/handing-over';
import { nextRange, openOffers, order, orderStance } from '../control/fleet/orders';
import {
  everyOwn,
  lookAtSelection,
  preferred,
  selectRows,
  selected,
  SHIPS,
  TURRETS,
  type Selectable,
} from '../control/selecting/selection';
import { inBattle, useControl } from '../control/store';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { isTyping, onScreen, type Command } from '../../../services/commands/command';
import { aboardNow, lookAboard, man, PEOPLE, peopleAt, pinnedPeople } from '../control/crew/people';
import { SELECTABLES } from '../control/selecting/selectables';
import { give, useBattle } from '../../../services/battle/shown';
import { nextPrizes } from '../control/fleet/prizes';

const handled = (): Selectable => SELECTABLES[useControl.getState().handling];

const isCommanding = ({ frame }: BattleView): boolean => frame.player.seat === 'command' && !frame.summary;
const holdsAny = (battleView: BattleView): boolean =>
  isCommanding(battleView) && handled() !== PEOPLE && selected(battleView, handled()).length > 0;
const isAboard = (battleView: BattleView): boolean =>
  isCommanding(battleView) && handled() === PEOPLE && aboardNow(battleView) !== undefined;
const holdsShips = (battleView: BattleView): boolean => handled() === SHIPS && holdsAny(battleView);
const hasFleet = (battleView: BattleView): boolean =>
  !battleView.frame.summary && battleView.present.some((unit) => SHIPS.obeys(battleView, unit));
const isOffered = (battleView: BattleView): boolean => openOffers(battleView).length > 0;

/** While it does not apply, a command leaves its key to the other modes. */
function when(
  applies: (battleView: BattleView) => boolean,
  act: (battleView: BattleView) => void,
): Pick<Command, 'enabled' | 'takesKeys' | 'run'> {
  const enabled = (): boolean => inBattle(applies)() ?? false;
  return { enabled, takesKeys: () => enabled() && !isTyping(), run: inBattle(act) };
}

function nextStanceOrRole(battleView: BattleView): void {
  const { units, mounts } = battleView.frame;
  const [first] = selected(battleView, handled());
  if (handled() === SHIPS) orderStance(battleView, STANCES[(units.stance[first] + 1) % STANCES.length]);
  else setRole(battleView, ROLES[(mounts.role[first] + 1) % ROLES.length]);
}

function zoomToOwn(battleView: BattleView): void {
  if (handled() === PEOPLE) lookAboard(battleView);
  else lookAtSelection(battleView, handled(), 'zoom');
}

function answer(accept: boolean): (battleView: BattleView) => void {
  return (battleView) => give({ type: 'surrender', unit: openOffers(battleView)[0].unit, accept });
}

/** A claim is settled by the next tick, so a paused battle goes on. */
function claimVictory(): void {
  give({ type: 'claim' });
  useBattle.setState({ paused: false });
}

export const CONTROL_COMMANDS = onScreen('battle', [
  {
    id: 'select-own',
    label: 'Select all your ships, turrets or crew',
    keys: ['Mod+A'],
    ...when(isCommanding, (battleView) =>
      selectRows(handled(), preferred(battleView, handled(), everyOwn(battleView, handled()))),
    ),
  },
  {
    id: 'zoom-to-own',
    label: 'Zoom to the selected ships or turrets',
    keys: ['Z'],
    ...when((battleView) => holdsAny(battleView) || isAboard(battleView), zoomToOwn),
  },
  {
    id: 'order-stop',
    label: 'Stop: drop all orders',
    keys: ['S'],
    ...when(holdsShips, (battleView) => order(battleView, { tag: 'stop' })),
  },
  {
    id: 'order-hold',
    label: 'Hold this position',
    keys: ['H'],
    ...when(holdsShips, (battleView) => order(battleView, { tag: 'hold' })),
  },
  {
    id: 'order-flee',
    label: 'Flee the battle',
    keys: ['R'],
    ...when(holdsShips, (battleView) => order(battleView, { tag: 'flee' })),
  },
  {
    id: 'hand-over',
    label: 'Leave these ships to the commander',
    keys: ['C'],
    pressed: () =>
      inBattle((battleView) => areHandedOver(battleView, selected(battleView, SHIPS)))() ?? false,
    ...when(holdsShips, (battleView) => handOverOrTakeBack(battleView, selected(battleView, SHIPS))),
  },
  {
    id: 'hand-over-fleet',
    label: 'Leave the whole fleet to the commander',
    menu: 'Battle',
    group: 3,
    keys: ['O'],
    pressed: () =>
      inBattle((battleView) => areHandedOver(battleView, everyOwn(battleView, SHIPS)))() ?? false,
    ...when(hasFleet, (battleView) => handOverOrTakeBack(battleView, everyOwn(battleView, SHIPS))),
  },
  { id: 'next-range', label: 'Next range to attack from', keys: ['G'], ...when(holdsShips, nextRange) },
  { id: 'next-prizes', label: 'Capture hulks, all or none', keys: ['B'], ...when(holdsShips, nextPrizes) },
  { id: 'next-stance', label: 'Next stance or role', keys: ['T'], ...when(holdsAny, nextStanceOrRole) },
  {
    id: 'clear-focus',
    label: 'Let the turrets choose their targets',
    keys: ['X'],
    ...when(
      (battleView) => handled() === TURRETS && isCommanding(battleView) && hasFocus(battleView),
      (battleView) => focus(battleView, -1),
    ),
  },
  {
    id: 'select-idle',
    label: 'Select the idle crew',
    keys: ['I'],
    ...when(
      (battleView) => isAboard(battleView) && peopleAt(battleView, -1).length > 0,
      (battleView) => selectRows(PEOPLE, peopleAt(battleView, -1)),
    ),
  },
  {
    id: 'release-people',
    label: 'Let the crew run themselves again',
    keys: ['U'],
    ...when(
      (battleView) => isAboard(battleView) && pinnedPeople(battleView).length > 0,
      (battleView) => man(battleView, pinnedPeople(battleView), -1),
    ),
  },
  {
    id: 'claim-victory',
    label: 'Claim victory',
    keys: ['K'],
    ...when(({ frame }) => frame.claim !== undefined, claimVictory),
  },
  { id: 'accept-surrender', label: 'Accept the surrender', keys: ['Y'], ...when(isOffered, answer(true)) },
  { id: 'refuse-surrender', label: 'Refuse the surrender', keys: ['N'], ...when(isOffered, answer(false)) },
]);
