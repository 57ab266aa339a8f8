import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import type { SourceText } from '../../core/assist/outline';
import { planRename, type FileChange } from '../../core/assist/rename';
import { usesAt, type Corpus, type Use } from '../../core/assist/uses';
import { OWN_MOD } from '../../core/content/own-mod';
import { placesIn, type Place } from '../../core/xml/diagnostic';
import { printXml } from '../../core/xml/tree';
import { loadMods, modIn } from '../mods/library';
import { Refusal } from '../refusal';
import { findMods, type Session } from '../session';
import { assertWithinLimit } from '../text-files';
import { ownFiles, recentSources, stampSources } from '../workshop/scenarios-outside';
import { assertEditable } from '../workshop/sources';
import { withinLimit } from './body-limits';

/** A place in the open file. `mod` is the folder of the mod that is being worked on. */
const question = z.object({ mod: z.string(), file: z.string(), text: z.string(), offset: z.number() });

/** The texts of the scenario that is open in the editor, and its file if it has one. */
const inEditor = z.object({ file: z.string().optional(), texts: z.array(z.string()) });

export interface UsePlace extends Place {
  mod: string;
  defines: boolean;
}

function placesOf(uses: readonly Use[]): UsePlace[] {
  const placers = new Map<SourceText, ReturnType<typeof placesIn>>();
  return uses.map(({ outline, from, to, defines }) => {
    const placeAt = placers.get(outline) ?? placesIn(outline.file, outline.text);
    placers.set(outline, placeAt);
    return { ...placeAt(from, to - from), mod: outline.mod, defines };
  });
}

/** All mods are searched, since one that is switched off is broken by a renaming just the same. */
async function gather(
  session: Session,
  open: z.infer<typeof question>,
): Promise<{ corpus: Corpus; source: SourceText; own: string }> {
  assertEditable(session, open.mod);
  assertWithinLimit(open.file, Buffer.byteLength(open.text));
  const headers = await findMods(session, open.mod);
  const { mods, catalog } = await loadMods(
    session.reader,
    headers,
    headers.map(({ manifest }) => manifest.id),
  );
  const sources = mods.flatMap(({ manifest, modSource, document, files }) =>
    [{ file: modSource?.manifest ?? '', text: document ? printXml(document) : '' }, ...files].map(
      ({ file, text }) => ({
        mod: manifest.id,
        file,
        text: file === open.file ? open.text : text.replace(/\r\n?/g, '\n'),
      }),
    ),
  );
  const source = sources.find(({ file }) => file === open.file);
  if (!source) throw new Refusal(`no mod has the file ${open.file}`, 'not-found');
  sources.push(...recentSources(session));
  return { corpus: { sources, catalog }, source, own: modIn(headers, open.mod) ?? '' };
}

/** Questions about ids that take all the mods' files to answer. Nothing is written here. */
export function assistRoutes(session: Session) {
  return new Hono()
    .post('/uses', withinLimit, zValidator('json', question), async (context) => {
      const open = context.req.valid('json');
      const { corpus, source } = await gather(session, open);
      return context.json(placesOf(usesAt(corpus, source, open.offset)));
    })
    .post(
      '/renaming',
      withinLimit,
      zValidator('json', question.extend({ to: z.string(), editor: inEditor.default({ texts: [] }) })),
      async (context) => {
        const open = context.req.valid('json');
        const { corpus, source, own } = await gather(session, open);
        const { file, texts } = open.editor;
        const mod = corpus.sources.find((each) => each.file === file)?.mod ?? '';
        const shown = texts.map((text, i) => ({
          mod,
          file: `the editor's scenario${' as it was saved'.repeat(i)}`,
          text,
        }));
        const stamps = stampSources(session);
        // The player's fits and fleets follow as stamps do, unless their own mod is the one that is being worked on.
        const designFiles = own === OWN_MOD ? [] : await ownFiles(session);
        const designs = corpus.sources.filter(
          (each) => each.file !== file && designFiles.includes(each.file),
        );
        const others = corpus.sources.filter((each) => !designs.includes(each));
        const sources = [
          ...others,
          ...[...shown, ...stamps, ...designs].map((each) => ({ ...each, follows: true })),
        ];
        const plan = planRename({ ...corpus, sources }, own, source, open.offset, open.to);
        if (typeof plan === 'string') throw new Refusal(plan);
        const changesTo = (some: readonly SourceText[]): FileChange[] =>
          plan.changes.filter((change) => some.some((each) => each.file === change.file));
        return context.json({
          ...plan,
          changes: changesTo(others),
          editor: shown.map((each) => changesTo([each]).at(0) ?? null),
          stamps: changesTo(stamps),
          designs: changesTo(designs),
          // The editor's own text has followed.
          elsewhere: placesOf(plan.elsewhere.filter(({ outline }) => outline.file !== file)),
        });
      },
    );
}
