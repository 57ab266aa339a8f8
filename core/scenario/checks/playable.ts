import { error } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { bodiesOf } from '../bodies';
import type { Values } from '../../xml/edit';
import { setValues } from '../editing/document';
import { setPlayer } from '../editing/edits';
import { idsOf } from '../link-targets';
import { blame, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';

/** There is one player's faction, and it has a playable ship, unless the battle is only to be watched. */
export function checkPlayable(view: ScenarioView): ScenarioFinding[] {
  const { root } = view.document;
  const factions = partsNamed(view, 'faction');
  const [player, ...others] = factions.filter(({ value }) => value.player);
  if (others.length > 0) {
    const message = `${player.value.id} is already the player's faction`;
    const mend = 'keep player="true" on one, and give its allies the same team';
    const fix = { label: `Play as ${player.value.id}`, apply: () => setPlayer(view, player.element.key) };
    return others.map((part) => ({
      ...blame(error('two-players', attributeOrSelf(part.element, 'player'), message, mend), part),
      fix,
    }));
  }
  if (view.scenario.spectate) return [];
  if (!factions.some(({ value }) => value.player)) {
    const mend = 'set player="true" on a faction, or spectate="true" on the scenario';
    const finding = error(
      'no-playable-ship',
      root,
      "no faction is the player's, so no ship is playable",
      mend,
    );
    const first = factions.at(0);
    const fix = first && {
      label: `Play as ${first.value.id}`,
      apply: () => setPlayer(view, first.element.key),
    };
    return [{ ...blame(finding, ...factions.slice(0, 1)), fix }];
  }
  const known = idsOf(view, 'faction');
  // A unit whose type or faction is unknown has its own error, and may be the ship that was meant.
  const ships = bodiesOf(view).filter(
    ({ part: { value }, type }) =>
      value.tag === 'unit' &&
      (value.faction === player.value.id || !known.has(value.faction)) &&
      (!type || type.tag === 'ship'),
  );
  if (ships.some(({ part: { value } }) => value.tag === 'unit' && value.playable)) return [];
  const message = `the player's faction, ${player.value.id}, has no playable ship`;
  const mend = ships.length > 0 ? 'make one of its ships playable' : 'give it a ship';
  const culprits = ships.length > 0 ? ships.map(({ part }) => part) : [player];
  const finding = error(
    'no-playable-ship',
    player.element,
    message,
    `${mend}, or set spectate="true" on the scenario`,
  );
  const [key, values, label] =
    ships.length > 0
      ? [ships[0].part.element.key, { playable: undefined }, 'Make a ship playable']
      : [root.key, { spectate: true }, 'Only watch'];
  const fix = { label, apply: () => setValues(view.document, new Map<number, Values>([[key, values]])) };
  return [{ ...blame(finding, ...culprits.slice(0, 100)), fix }];
}
