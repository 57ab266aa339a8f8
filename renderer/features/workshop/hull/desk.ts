/** Ties the drawing to the workshop's document. */
import { isUnitType } from '../../../../core/content/definitions/kinds';
import { armamentOf, mountPath, newMounts, type Armament } from '../../../../core/content/edits/mounts';
import { writtenId } from '../../../../core/content/edits/parts';
import {
  mountsOf,
  outlinePath,
  writeRedrawing,
  type OutlinedDefinition,
} from '../../../../core/content/edits/redrawing';
import { mount } from '../../../../core/content/definitions/fittings';
import { childrenNamed, printElement } from '../../../../core/xml/tree';
import { editOpened, revealInText, usableEntries, useOpened, type Opened } from '../form/opened';
import { useWorkshop, type WorkshopState } from '../store';
import { useBoard } from './board';
import { Pencil } from './gestures';

export function bodyIn(opened: Opened | undefined): OutlinedDefinition | undefined {
  const value = opened?.subject.value;
  return value && (isUnitType(value) || value.tag === 'scenery') ? value : undefined;
}

/** What new mounts get: what was chosen last, or else what the hull carries, or the first that the mod can use. */
export function armamentFor(opened: Opened): Armament | undefined {
  const { armament } = useBoard.getState();
  const body = bodyIn(opened);
  const liked = [armament, ...(body ? mountsOf(body).slice(0, 1).map(armamentOf) : [])].find(
    (each) => each && usableEntries(opened, each.space).some(({ key }) => key === each.key),
  );
  if (liked) return liked;
  for (const space of ['turret', 'weapon'] as const) {
    const entries = usableEntries(opened, space);
    if (entries.length > 0) return { space, key: entries.reduce((a, b) => (b.id < a.id ? b : a)).key };
  }
  return undefined;
}

function editable(): Opened | undefined {
  const { opened } = useOpened.getState();
  return opened?.isEditable ? opened : undefined;
}

export const pencil = new Pencil({
  body: () => bodyIn(editable()),
  newMounts(at, mirror) {
    const opened = editable();
    const armament = opened?.space === 'ship' && armamentFor(opened);
    return armament ? { mounts: newMounts(opened.subject, opened.element, at, mirror), armament } : undefined;
  },
  write(redrawing, label) {
    const opened = editable();
    if (opened) editOpened(opened, (subject, element) => writeRedrawing(subject, element, redrawing), label);
  },
  reveal(pick) {
    const body = bodyIn(editable());
    if (body) revealInText(pick.kind === 'mount' ? mountPath(pick.id) : outlinePath(body));
  },
});

/** The id of the mount that the cursor is in, or else on the line of. */
function mountAtCursor({ definition, state: { doc, selection } }: WorkshopState): string | undefined {
  const { head } = selection.main;
  const { from, to } = doc.lineAt(head);
  const near = (definition ? childrenNamed(definition.element, 'mount') : []).filter(
    ({ offset = 0, ...element }) =>
      offset <= to && offset + printElement({ ...element, lead: '' }).length >= from,
  );
  const found = near.findLast(({ offset = 0 }) => offset <= head) ?? near.at(0);
  return found && (writtenId(found, mount) as string | undefined);
}

let shown: string | undefined;

/** Picks the mount that the text's cursor is in, and starts afresh on another definition. */
export function followCursorInDrawing(): void {
  useWorkshop.subscribe((now, before) => {
    const key = `${now.definition?.space} ${now.definition?.key}`;
    if (now.definition && key !== shown) {
      shown = key;
      pencil.cancel();
      useBoard.setState({ picked: undefined, hovered: undefined, refusal: undefined, isPlacing: false });
    }
    if (now.state === before.state || !now.transaction?.selection || !now.isWellFormed) return;
    const id = mountAtCursor(now);
    const { picked } = useBoard.getState();
    if (id && (picked?.kind !== 'mount' || picked.id !== id))
      useBoard.setState({ picked: { kind: 'mount', id } });
    else if (!id && now.transaction.isUserEvent('select')) useBoard.setState({ picked: undefined });
  });
}
