import { ChangeSet } from '@codemirror/state';
import { mentionsOn, type Mention } from '../../../../core/assist/mentions';
import type { Outline } from '../../../../core/assist/outline';
import { applyEdits, startTagAround } from '../../../../core/assist/scan';
import { bareId, sortOf } from '../../../../core/assist/uses';
import { partAt, type Path } from '../../../../core/content/edits/parts';
import { counted } from '../../../../core/counted';
import { placesIn } from '../../../../core/xml/diagnostic';
import { printXml, type XmlElement } from '../../../../core/xml/tree';
import { api, bodyOf } from '../../../services/api';
import { attempt, messageOf } from '../../../ui/notices';
import type { IdRenaming } from '../../../services/definitions/renamings';
import { scenarioEditor } from '../../../services/scenario/editor';
import { useOpenScenario } from '../../../services/scenario/open-scenario';
import { fileNameOf } from '../../../services/files/paths';
import { askName } from '../../../ui/ask-name';
import { followRenaming, reversed, valuesChangedBy } from './followers';
import type { Opened } from '../form/opened';
import { writeEdits } from '../saving/writing';
import { changeSheet, hasUnsavedEdits, sheetOf, useWorkshop } from '../store';
import { layerAt } from '../definitions/target';
import { outlineIn } from '../text/outline';
import { applyRenaming, followRenamings, turnOver } from './rename-history';
import { questionAbout, questionAtCursor, useListing, type Question } from '../text/uses';

/** By renaming: what takes the rest of the app to its other side. */
const followers = new Map<symbol, IdRenaming>();

function turnFollowers(renaming: symbol): Promise<void> {
  const next = followers.get(renaming);
  if (!next) return Promise.resolve();
  followers.set(renaming, reversed(next));
  return followRenaming(next);
}

function afterTurn(renaming: symbol): void {
  useListing.setState({ listing: undefined });
  attempt(() => Promise.all([turnFollowers(renaming), writeEdits()]));
}

export function followUndoneRenamings(): void {
  followRenamings(afterTurn);
}

/** A file is no longer as it was when the renaming was planned. */
class Overtaken extends Error {}

/** Either every file is renamed and written, or none stays so. */
async function rename({ json }: Question, typed: string): Promise<void> {
  const documents = scenarioEditor.get().versions();
  const inEditor = { file: useOpenScenario.getState().file, texts: documents.map(printXml) };
  const { from, to, key, changes, editor, stamps, designs, elsewhere } = await bodyOf(
    api.assist.renaming.$post({ json: { ...json, to: typed, editor: inEditor } }),
  );
  for (const { file } of changes) await sheetOf(file);
  const { sheets } = useWorkshop.getState();
  const stale =
    changes.find(({ file, text }) => sheets.get(file)?.state.doc.toString() !== text)?.file ??
    [...sheets].find(([, sheet]) => hasUnsavedEdits(sheet))?.[0];
  if (stale)
    throw new Overtaken(`Nothing was renamed, because ${fileNameOf(stale)} differs from the file on disk.`);

  const renaming = applyRenaming(changes);
  followers.set(renaming, {
    key,
    values: editor.flatMap((change, i) => (change ? valuesChangedBy(documents[i], change) : [])),
    files: changes.map(({ file }) => file),
    stamps: [...stamps, ...designs].map(({ file, text, edits }) => ({
      file,
      old: text,
      text: applyEdits(text, edits),
    })),
  });
  const [stamping] = await Promise.allSettled([turnFollowers(renaming), writeEdits()]);
  const failed = [...useWorkshop.getState().sheets].filter(
    ([file, sheet]) => sheet.trouble && changes.some((each) => each.file === file),
  );
  const cause = stamping.status === 'rejected' ? messageOf(stamping.reason) : failed.at(0)?.[1].trouble?.text;
  if (cause) {
    turnOver(renaming);
    for (const [file] of failed) changeSheet(file, { trouble: undefined });
    await Promise.allSettled([turnFollowers(renaming), writeEdits()]);
    throw new Error(`Nothing was renamed. ${cause}.`);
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
  const left = [...new Set(elsewhere.map((place) => place.mod || fileNameOf(place.file)))].join(', ');
  const also = [
    ...(editor.at(0) ? ["the editor's scenario"] : []),
    ...(stamps.length > 0 ? [counted(stamps.length, 'stamp')] : []),
    ...(designs.length > 0 ? [counted(designs.length, 'saved design')] : []),
  ].join(' and ');
  const listing = {
    title: `Renamed "${from}" to "${to}": ${counted(changed.length, 'place')} in ${counted(changes.length, 'file')}${also && `, and in ${also}`}.`,
    warning: left && `These are outside your mod, and still say "${from}": ${left}.`,
    places: [...elsewhere, ...changed],
    undo() {
      turnOver(renaming);
      afterTurn(renaming);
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

/** So often a renaming is planned anew, while the user's next edits keep overtaking it. */
const MOST_PLANS = 3;

/**
 * Gives a definition, or a section or a mount of it, a new id, and its uses in the mod too. Returns false, and does
 * nothing, if the element has no id of its own that others could use. So it does for a pasted copy that still shares
 * its definition's id, since the uses stay with the original.
 */
export async function renameWithUses(opened: Opened, path: Path, id: string): Promise<boolean> {
  for (let plans = 1; ; plans++) {
    const found = layerAt(opened, opened.place);
    const state = found && useWorkshop.getState().sheets.get(found.document.file)?.state;
    if (!state) return false;
    const outline = outlineIn(state, found.document.file);
    const mention = namingIn(outline, partAt(opened.subject, found.element, path).element);
    const owner = namingIn(outline, found.element);
    if (!mention || mention.text === id || (owner && (await isDefinedTwice(outline, owner)))) return false;
    try {
      await rename(await questionAbout(outline, mention), id);
      return true;
    } catch (cause) {
      if (!(cause instanceof Overtaken) || plans === MOST_PLANS) throw cause;
    }
  }
}

export async function renameAtCursor(): Promise<void> {
  const question = await questionAtCursor();
  if (!question) return;
  const { mention } = question;
  await askName({
    title: `Rename the ${sortOf(mention)} "${bareId(mention)}"`,
    text: 'Every use of it is changed too: in your mod, in the scenario that is open in the editor, and in your stamps, fits and fleets.',
    label: 'New id',
    verb: 'Rename',
    submit: (name) => rename(question, name),
  });
}
