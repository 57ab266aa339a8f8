import { zValidator } from '@hono/zod-validator';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Catalog, Entry } from '../../core/content/catalog';
import { trace } from '../../core/content/layers/origins';
import { assetKey } from '../../core/content/mod';
import { splitList } from '../../core/content/fields/values';
import { isError, type Diagnostic } from '../../core/xml/diagnostic';
import { requiredMods } from '../../core/scenario/view';
import { arrangementOf, type Arrangement } from '../mods/arrangement';
import { wantedBy } from '../mods/battle-mods';
import { inUserMods } from '../mods/install';
import { loadMods, loadScenario, scenariosOf, subjectNamed, type Loaded } from '../mods/library';
import { collectionProblems } from '../mods/misplaced';
import { glanceAt, scenarioCards, type ScenarioCard } from '../mods/scenario-cards';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { editableMods } from '../workshop/sources';
import { battleModsFor, chooseMods } from './battle-mods';

/** The mods as the window knows them. */
export interface Library {
  serial: number;
  catalog: Catalog;
  diagnostics: Diagnostic[];
  /** Those of the `mod.xml` of each mod that is not loaded, and those of the user's mods folder. */
  unloadedDiagnostics: Diagnostic[];
  scenarios: ScenarioCard[];
  arrangement: Arrangement;
  /** The mods that can be found only because a scenario in them was opened. */
  visitors: string[];
  /** The folders of the mods that the workshop may change. */
  editable: string[];
  /** The folders and zips that lie in the user's mods folder, from which a mod can be uninstalled. */
  removable: string[];
  /** The mod that the scenario asked about lies in. */
  home?: string;
  /** By the value of each `image` in use: a stamp that changes whenever the picture does. */
  images: Record<string, string>;
}

/** A library as it is sent. An entry that is unchanged since the library `since` is its index in that one. */
export type LibraryUpdate = Omit<Library, 'catalog'> & {
  catalog: Omit<Catalog, 'entries'> & { entries: (Entry | number)[] };
};

/** The open scenario's file, if it has one, and the ids of the mods that it requires. */
const settingQuery = z.object({ scenario: z.string().optional(), requires: z.string().default('') });

/** What the editor shows: the mods that its battle asks for, with whatever is sound in those that have errors. */
async function loadFor(
  session: Session,
  { scenario, requires }: z.infer<typeof settingQuery>,
): Promise<Loaded & Pick<Library, 'home' | 'arrangement' | 'visitors' | 'unloadedDiagnostics'>> {
  const { headers, home, choice } = await chooseMods(session, {
    file: scenario,
    requires: splitList(requires),
  });
  const arrangement = arrangementOf(session.places, headers);
  const visitors = headers.filter(({ isVisited }) => isVisited).map(({ manifest }) => manifest.id);
  const loaded = await loadMods(session.reader, headers, wantedBy(choice));
  const unloaded = headers.filter(({ manifest }) => !loaded.catalog.active.includes(manifest.id));
  const unloadedDiagnostics = [
    ...collectionProblems(session.places),
    ...unloaded.flatMap((header) => header.diagnostics),
  ];
  return { ...loaded, unloadedDiagnostics, home, arrangement, visitors };
}

/** The mod and the file that a value such as `core/art/ship.png` stands for. Only a listed asset has one. */
function findAsset(
  mods: Loaded['mods'],
  asset: string,
): { mod: Loaded['mods'][number]; file: string } | undefined {
  const [id, ...parts] = asset.split('/');
  const mod = mods.find(({ manifest }) => manifest.id === id);
  const path = mod?.assets.get(assetKey(parts.join('/')));
  return mod && path ? { mod, file: join(mod.folder, path) } : undefined;
}

function imageStamps({ mods, catalog }: Loaded): Library['images'] {
  const stamps: Library['images'] = {};
  for (const { value } of catalog.entries) {
    const image = value && ('hull' in value ? value.hull.image : 'image' in value ? value.image : undefined);
    const found = image && !(image in stamps) ? findAsset(mods, image) : undefined;
    if (image && found) stamps[image] = found.mod.modSource?.stampOf(found.file) ?? '';
  }
  return stamps;
}

export function libraryRoutes(session: Session) {
  let last: { serial: number; entries: Entry[] } = { serial: 0, entries: [] };
  /** Every mod that has been loaded, since another window may show other mods than the last to ask. */
  const seen = new Map<string, Loaded['mods'][number]>();

  /** The mods of the last library, which serve for any scenario that needs no others, unless they have errors. */
  let listed: Loaded | undefined;
  const sendAsset = (context: Context, kind: string, asset: string): Response => {
    const found = findAsset([...seen.values()], asset);
    if (!found?.mod.modSource) throw new Refusal(`there is no ${kind} ${asset}`, 'not-found');
    const bytes = new Uint8Array(found.mod.modSource.read(found.file));
    // As an attachment, an SVG can be drawn but never opened as a page of ours.
    return context.body(bytes, 200, {
      'Content-Type': getMimeType(found.file.toLowerCase()) ?? '',
      'Content-Disposition': 'attachment',
    });
  };

  return new Hono()
    .get(
      '/library',
      zValidator('query', settingQuery.extend({ since: z.string().optional() })),
      async (context) => {
        const query = context.req.valid('query');
        const loaded = await loadFor(session, query);
        const { mods, catalog, diagnostics, unloadedDiagnostics, home, arrangement, visitors } = loaded;
        for (const mod of mods) seen.set(mod.manifest.id, mod);
        listed = diagnostics.some(isError) ? undefined : loaded;
        const known = new Map(
          Number(query.since) === last.serial ? last.entries.map((entry, i) => [entry, i]) : [],
        );
        last = { serial: last.serial + 1, entries: catalog.entries };
        const update: LibraryUpdate = {
          serial: last.serial,
          catalog: { ...catalog, entries: catalog.entries.map((entry) => known.get(entry) ?? entry) },
          diagnostics,
          unloadedDiagnostics,
          visitors,
          editable: editableMods(session),
          removable: [...inUserMods(session.places).keys()],
          scenarios: mods.flatMap(scenarioCards),
          arrangement,
          home,
          images: imageStamps(loaded),
        };
        return context.json(update);
      },
    )
    .get('/scenario-problems', zValidator('query', settingQuery), async (context) => {
      const loaded = await loadFor(session, context.req.valid('query'));
      const known = new Set(loaded.diagnostics);
      const problems: Diagnostic[][] = [];
      for (const mod of loaded.mods) {
        for (const document of scenariosOf(mod)) {
          const { diagnostics } = await loadScenario(document, mod.manifest.id, [], (wanted) =>
            wanted.every((id) => loaded.catalog.active.includes(id))
              ? Promise.resolve(loaded)
              : loadFor(session, { requires: wanted.join(' ') }),
          );
          problems.push(diagnostics.filter((each) => each.file === document.file && !known.has(each)));
          // Other requests are answered in between.
          await setImmediate();
        }
      }
      return context.json(problems.flat());
    })
    .get('/glance', zValidator('query', z.object({ file: z.string() })), async (context) => {
      const { file } = context.req.valid('query');
      const [found] = [...seen].flatMap(([home, mod]) =>
        scenariosOf(mod).flatMap((document) => (document.file === file ? { home, document } : [])),
      );
      if (!found) throw new Refusal(`no loaded mod has the scenario ${file}`, 'not-found');
      const { home, document } = found;
      const needed = [home, ...requiredMods(document)];
      const mods =
        listed && needed.every((id) => listed?.catalog.active.includes(id))
          ? listed
          : await battleModsFor(session, { requires: needed });
      return context.json(glanceAt(document, home, mods));
    })
    .get(
      '/origins',
      zValidator('query', settingQuery.extend({ space: z.string(), key: z.string() })),
      async (context) => {
        const { space, key, ...setting } = context.req.valid('query');
        const loaded = await loadFor(session, setting);
        return context.json(trace(subjectNamed(loaded, space, key), loaded.catalog));
      },
    )
    .get(
      '/image',
      zValidator('query', z.object({ image: z.string(), stamp: z.string().optional() })),
      (context) => sendAsset(context, 'picture', context.req.valid('query').image),
    )
    .get('/sound', zValidator('query', z.object({ file: z.string() })), (context) =>
      sendAsset(context, 'music', context.req.valid('query').file),
    )
    .get('/news', zValidator('query', z.object({ after: z.string() })), async (context) =>
      context.json(await session.news.after(Number(context.req.valid('query').after))),
    );
}
