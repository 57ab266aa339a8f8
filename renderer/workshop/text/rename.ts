import { ChangeSet } from '@codemirror/state';
import { mentionsOn, type Mention } from '../../../core/assist/mentions';
import type { Outline } from '../../../core/assist/outline';
import { applyEdits, startTagAround } from '../../../core/assist/scan';
import { bareId, sortOf } from '../../../core/assist/uses';
import { counted } from '../../../core/counted';
import { placesIn } from '../../../core/xml/diagnostic';
import type { XmlElement } from '../../../core/xml/tree';
import { api, bodyOf } from '../../api';
import { attempt } from '../../app-store';
import { fileNameOf } from '../../files/paths';
import { askName } from '../../ui/ask-name';
import { writeEdits } from '../saving';
import { changeSheet, isUnsaved, sheetOf, useWorkshop } from '../store';
import { outlineIn } from './outline';
import { applyRenaming, followRenamings, turnOver } from './rename-history';
import { questionAbout, questionAtCursor, useListing, type Question } from './uses';

function afterTurn(): void {
  useListing.setState({ listing: undefined });
  attempt(writeEdits);
}

followRenamings(afterTurn);

/** Either every file is renamed and written, or none stays so. */
async function rename({ json }: Question, typed: string): Promise<void> {
  const { from, to, changes, elsewhere } = await bodyOf(
    api.assist.renaming.$post({ json: { ...json, to: typed } }),
  );
  for (const { file } of changes) await sheetOf(file);
  const { sheets } = useWorkshop.getState();
  const stale =
    changes.find(({ file, text }) => sheets.get(file)?.state.doc.toString() !== text)?.file ??
    [...sheets].find(([, sheet]) => isUnsaved(sheet))?.[0];
  if (stale)
    throw new Error(`Nothing was renamed, because ${fileNameOf(stale)} differs from the file on disk.`);

  const renaming = applyRenaming(changes);
  await writeEdits();
  const failed = [...useWorkshop.getState().sheets].filter(
    ([file, sheet]) => sheet.trouble && changes.some((each) => each.file === file),
  );
  if (failed.length > 0) {
    turnOver(renaming);
    for (const [file] of failed) changeSheet(file, { trouble: undefined });
    await writeEdits();
    throw new Error(`Nothing was renamed. ${failed[0][1].trouble?.text}.`);
  }

  const mod = useWorkshop.getState().mod?.manifest.id ?? '';
  const changed = changes.flatMap(({ file, text, edits }) => {
    const placeAt = placesIn(file, applyEdits(text, edits));
    const shifts = ChangeSet.of(edits, text.length);
    return edits.map((edit) => ({
      ...placeAt(shifts.mapPos(edit.from, -1), edit.insert.length),
      mod,
      defines: false,
    }));
  });
  const mods = [...new Set(elsewhere.map((place) => place.mod))].join(', ');
  const listing = {
    title: `Renamed "${from}" to "${to}": ${counted(changed.length, 'place')} in ${counted(changes.length, 'file')}.`,
    warning: mods && `Other mods still say "${from}" and were left as they are: ${mods}.`,
    places: [...elsewhere, ...changed],
    undo() {
      turnOver(renaming);
      afterTurn();
    },
  };
  useListing.setState({ listing });
}

function namingIn(outline: Outline, element: XmlElement | undefined): Mention | undefined {
  const tag = startTagAround(outline, (element?.offset ?? Infinity) + 1);
  return tag && mentionsOn(outline, tag).find(({ defines }) => defines);
}

async function isDefinedTwice(outline: Outline, mention: Mention): Promise<boolean> {
  const { json } = await questionAbout(outline, mention);
  const places = await bodyOf(api.assist.uses.$post({ json }));
  return places.filter(({ defines }) => defines).length !== 1;
}

/**
 * Gives the open definition, or a section or a mount of it, a new id, and its uses in the mod too. Returns nothing if
 * the element has no id of its own that others could use. A pasted copy that still shares its definition's id is left
 * to `renameAlone`, so that the uses stay with the original.
 */
export function renameWithUses(
  element: XmlElement | undefined,
  id: string,
  renameAlone: () => void,
): Promise<void> | undefined {
  const { state, definition, isReadOnly } = useWorkshop.getState();
  const outline = outlineIn(state);
  const mention = namingIn(outline, element);
  if (isReadOnly || !mention || mention.text === id) return undefined;
  const owner = namingIn(outline, definition?.element);
  const run = async (): Promise<void> => {
    if (!owner || !(await isDefinedTwice(outline, owner)))
      return rename(await questionAbout(outline, mention), id);
    const now = useWorkshop.getState();
    if (now.state.doc !== state.doc || now.definition?.element !== definition?.element)
      throw new Error(`Nothing was renamed, because ${fileNameOf(outline.file)} has changed meanwhile.`);
    renameAlone();
  };
  return run();
}

export async function renameAtCursor(): Promise<void> {
  const question = await questionAtCursor();
  if (!question) return;
  const { mention } = question;
  await askName({
    title: `Rename the ${sortOf(mention)} "${bareId(mention)}"`,
    text: 'Every use of it in your mod is changed too.',
    label: 'New id',
    verb: 'Rename',
    submit: (name) => rename(question, name),
  });
}
