/** The mounts of a fit, whose ids are those of its ship. */
import { definitionOf } from '../../../../core/content/catalog';
import type { Mount } from '../../../../core/content/definitions/fittings';
import { addChild } from '../../../../core/content/edits/children';
import { notify } from '../../../ui/notices';
import { useBoard } from '../hull/board';
import { editOpened, type Opened } from './opened';

/** Nothing when the definition is no fit, or its ship has errors. */
export function stockMountsOf({ catalog, subject: { value } }: Opened): Mount[] | undefined {
  return value.tag === 'fit' ? definitionOf(catalog, 'ship', value.ship)?.mounts : undefined;
}

/** Writes a mount into the fit as the ship has it, unless it is there. Without an id, the first that is not. */
export function nameMountInFit(opened: Opened, id?: string): void {
  const { value, nameOf } = opened.subject;
  const named = new Set(value.tag === 'fit' ? value.mounts.map((mount) => mount.id) : []);
  const mount = stockMountsOf(opened)?.find((each) => !named.has(each.id) && (id ?? each.id) === each.id);
  if (!mount) {
    if (id === undefined) notify('The ship has no other mount.');
    return;
  }
  const { turret, weapon } = mount;
  const values = {
    id: mount.id,
    turret: turret && nameOf('turret', turret),
    weapon: weapon && nameOf('weapon', weapon),
  };
  editOpened(opened, (subject, element) => addChild(subject, element, [], 'mount', values), 'Add a mount');
  useBoard.setState({ picked: { kind: 'mount', id: mount.id } });
}
