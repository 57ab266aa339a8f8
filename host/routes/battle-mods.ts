import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import type { Catalog } from '../../core/content/catalog';
import { whyUnplayable } from '../../core/content/mod-errors';
import { enabledMods } from '../mods/arrangement';
import { loadBattleMods, scenarioMods, type LinkedForBattle, type ModChoice } from '../mods/battle-mods';
import { loadMods, modIn, type Loaded } from '../mods/library';
import type { FoundMod } from '../mods/reader';
import { modAround } from '../mods/mod-source';
import { findMods, type Session } from '../session';

/** A scenario's file, if it has one, and the ids of the mods that it requires. */
export interface BattleNeeds extends Pick<ModChoice, 'fielded'> {
  file?: string;
  requires?: readonly string[];
}

/** The mods that the app can find, and those of them that it asks for. */
export async function chooseMods(
  session: Session,
  { file, requires = [], fielded }: BattleNeeds,
): Promise<{ headers: (FoundMod & { isVisited: boolean })[]; home?: string; choice: ModChoice }> {
  const location = file && modAround(session.access.file(file));
  const headers = await findMods(session, location);
  const home = modIn(headers, location);
  const scenario = scenarioMods(home, requires);
  return { headers, home, choice: { scenario, fielded, enabled: enabledMods(session.places, headers) } };
}

export async function battleModsFor(
  session: Session,
  needs: BattleNeeds,
): Promise<LinkedForBattle<Loaded> & { home?: string }> {
  const { headers, home, choice } = await chooseMods(session, needs);
  return { ...(await loadBattleMods(choice, (ids) => loadMods(session.reader, headers, ids))), home };
}

/** A battle's mods as the window gets them. */
export interface BattleModsAnswer {
  /** Absent when they are the mods that the window has loaded. */
  catalog?: Catalog;
  /** The mod that the scenario lies in. */
  home?: string;
  leftOut: string[];
  /** Why the battle cannot be played. */
  fault?: string;
}

/** `known` are the ids of the window's mods, in load order. */
export function answerWith(
  mods: LinkedForBattle & { home?: string },
  known: readonly string[],
): BattleModsAnswer {
  const fault = whyUnplayable(mods);
  return {
    catalog: fault || mods.catalog.active.join() === known.join() ? undefined : mods.catalog,
    home: mods.home,
    leftOut: mods.leftOut.map(({ id }) => id),
    fault,
  };
}

const ids = z.array(z.string());

export function battleModRoutes(session: Session) {
  return new Hono().post(
    '/battle-mods',
    zValidator('json', z.object({ file: z.string().optional(), requires: ids.optional(), known: ids })),
    async (context) => {
      const { known, ...needs } = context.req.valid('json');
      return context.json(answerWith(await battleModsFor(session, needs), known));
    },
  );
}
