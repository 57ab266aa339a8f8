import { create } from 'zustand';
import { mentionAt, type Mention } from '../../../../core/assist/mentions';
import type { Outline } from '../../../../core/assist/outline';
import { sortOf } from '../../../../core/assist/uses';
import { counted } from '../../../../core/counted';
import type { UsePlace } from '../../../../host/routes/assist';
import { api, bodyOf } from '../../../services/api';
import { notify } from '../../../ui/notices';
import { writeEdits } from '../saving/writing';
import { modFolder, openAt, useWorkshop } from '../store';
import { outlineIn } from './outline';

/** What the panel under the text lists. */
interface Listing {
  title: string;
  warning?: string;
  places: UsePlace[];
  undo?: () => void;
}

export const useListing = create<{ listing?: Listing }>(() => ({}));

/** The list goes with the mod, and with a file of its that is renamed or deleted. */
export function dropStaleListings(): void {
  useWorkshop.subscribe(({ mod, files }, before) => {
    const isGone = ({ file }: UsePlace): boolean => before.files.includes(file) && !files.includes(file);
    if (
      mod?.folder !== before.mod?.folder ||
      (files !== before.files && useListing.getState().listing?.places.some(isGone))
    )
      useListing.setState({ listing: undefined });
  });
}

export interface Question {
  mention: Mention;
  json: { mod: string; file: string; text: string; offset: number };
}

/** How to ask the host about an id. The host reads the other files from disk. */
export async function questionAbout({ file, text }: Outline, mention: Mention): Promise<Question> {
  await writeEdits();
  return { mention, json: { mod: modFolder(), file, text, offset: mention.from } };
}

export async function questionAtCursor(): Promise<Question | undefined> {
  const { state } = useWorkshop.getState();
  const outline = outlineIn(state);
  const mention = mentionAt(outline, state.selection.main.head);
  if (!mention) {
    notify('Put the cursor on an id first.');
    return undefined;
  }
  return questionAbout(outline, mention);
}

async function withUses(act: (places: UsePlace[], what: string) => unknown): Promise<void> {
  const question = await questionAtCursor();
  if (!question) return;
  const what = `${sortOf(question.mention)} "${question.mention.text}"`;
  const places = await bodyOf(api.assist.uses.$post({ json: question.json }));
  if (places.at(0)?.defines) await act(places, what);
  else notify(`Nothing in reach defines the ${what}.`);
}

export function goToDefinition(): Promise<void> {
  return withUses(([definition]) => openAt(definition.file, definition));
}

export function findUses(): Promise<void> {
  return withUses((places, what) =>
    useListing.setState({
      listing: { title: `The ${what} is named in ${counted(places.length, 'place')}.`, places },
    }),
  );
}
