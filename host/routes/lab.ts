import { availableParallelism } from 'node:os';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { whyUnplayable } from '../../core/content/mod-errors';
import { setupOfRun, type StudyPlan } from '../../core/lab/plan';
import { BadStudy, termsSchema, type Study } from '../../core/lab/study';
import { checkScenario } from '../../core/scenario/checks';
import { requiredMods, viewScenario } from '../../core/scenario/view';
import { originOf, type Origin } from '../../core/sim/setup';
import { fullMessage, isError } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import { playStudy } from '../lab/play';
import { prepareMatchup, prepareScenario, refuseStudy } from '../lab/prepare';
import { loadMods } from '../mods/library';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { battleModsFor, type BattleNeeds } from './battle-mods';
import { withinLimit } from './body-limits';

/** The scenario comes as text, so that it need not be saved. `file` says which mod it lies in. */
const requestSchema = termsSchema.extend({
  scenario: z.object({ xml: z.string(), file: z.string().optional() }).optional(),
});

export type LabRequest = z.infer<typeof requestSchema>;

/** `study` or `error` is there once it has stopped. */
export interface LabProgress {
  done: number;
  total: number;
  study?: Study;
  error?: string;
}

async function playableMods(session: Session, needs: BattleNeeds): ReturnType<typeof battleModsFor> {
  const mods = await battleModsFor(session, needs);
  const fault = whyUnplayable(mods);
  if (fault) throw new BadStudy(fault);
  return mods;
}

async function prepare(session: Session, { scenario, ...terms }: LabRequest): Promise<StudyPlan> {
  if (terms.matchup) return prepareMatchup((await playableMods(session, {})).catalog, terms);
  const { document, fault } = parseXml(scenario?.file ?? '', scenario?.xml ?? '');
  if (!document) throw new BadStudy(`the scenario cannot be read: ${fault.message}`);
  const loaded = await playableMods(session, { file: scenario?.file, requires: requiredMods(document) });
  const view = viewScenario(document, loaded);
  const error = checkScenario(view).find(isError);
  if (error) throw new BadStudy(`mend the scenario first: ${fullMessage(error)}`);
  return prepareScenario(view, terms, (last) =>
    loadMods(session.reader, loaded.mods, view.catalog.active, [last]),
  );
}

/** One study at a time, which the window asks after. */
export function labRoutes(session: Session) {
  let current:
    { plan: StudyPlan; progress: LabProgress; stop: AbortController; played: Promise<unknown> } | undefined;
  const progressNow = (): LabProgress => current?.progress ?? { done: 0, total: 0 };
  return new Hono()
    .post('/lab', withinLimit, zValidator('json', requestSchema), async (context) => {
      const plan = await prepare(session, context.req.valid('json')).catch(refuseStudy);
      current?.stop.abort();
      const stop = new AbortController();
      const progress: LabProgress = { done: 0, total: plan.terms.runs * plan.tables.length };
      const played = playStudy(plan, {
        worker: session.places.runWorker,
        jobs: availableParallelism(),
        signal: stop.signal,
        onProgress: (done) => (progress.done = done),
      }).then(
        (study) => (progress.study = study),
        (cause: Error) => (progress.error = cause.message),
      );
      current = { plan, progress, stop, played };
      return context.json(progress);
    })
    .get('/lab', (context) => context.json(progressNow()))
    .delete('/lab', async (context) => {
      current?.stop.abort();
      await current?.played;
      return context.json(progressNow());
    })
    .post(
      '/lab/origin',
      zValidator('json', z.object({ series: z.number().int().min(0), seed: z.number().int() })),
      (context) => {
        const { series, seed } = context.req.valid('json');
        const table = current?.plan.tables.at(series);
        if (!current || !table) throw new Refusal('that study is gone; run it again', 'not-found');
        const origin: Origin = { ...originOf(table.view), setup: setupOfRun(current.plan, series, seed) };
        return context.json(origin);
      },
    );
}
