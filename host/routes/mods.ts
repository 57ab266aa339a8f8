import { join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import type { Linked } from '../../core/content/link';
import { loadMods, modIn, scenarioCards, type ScenarioCard } from '../library';
import { modAround } from '../mod-files';
import { importNaev } from '../naev/import';
import { modRoots } from '../places';
import type { Session } from '../session';

/** All the mods that the app can find. */
export interface Library extends Linked {
  scenarios: ScenarioCard[];
  /** The mod that the scenario asked about lies in. */
  home?: string;
}

function libraryFor({ places, access, reader, visitedMods }: Session, scenario?: string): Library {
  const folder = scenario && modAround(access.file(scenario));
  if (folder) visitedMods.add(folder);
  const headers = reader.headers([...visitedMods, ...modRoots(places), ...(folder ? [folder] : [])]);
  const { mods, catalog, diagnostics } = loadMods(
    reader,
    headers,
    headers.map(({ manifest }) => manifest.id),
  );
  return { catalog, diagnostics, scenarios: mods.flatMap(scenarioCards), home: modIn(catalog, folder) };
}

export function modRoutes(session: Session) {
  return new Hono()
    .get('/library', zValidator('query', z.object({ scenario: z.string().optional() })), (context) =>
      context.json(libraryFor(session, context.req.valid('query').scenario)),
    )
    .post('/import-naev', zValidator('json', z.object({ folder: z.string() })), async (context) => {
      // The user names this folder in the import dialog. Only Naev's ships, outfits and outlines are read from it.
      return context.json(
        await importNaev(context.req.valid('json').folder, join(session.places.userMods, 'naev')),
      );
    });
}
