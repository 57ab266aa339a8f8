import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { setupOfRun, type StudyPlan } from '../../core/lab/plan';
import type { Study } from '../../core/lab/study';
import { originOf, type BattleOrigin } from '../../core/sim/setup';
import { planFor, requestSchema } from '../lab/app-study';
import { playStudy } from '../lab/play';
import { refuseStudy } from '../lab/prepare';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { withinLimit } from './body-limits';

/** `study` or `error` is there once it has stopped. */
export interface LabProgress {
  /** By which the window asks after it. */
  id: string;
  done: number;
  total: number;
  study?: Study;
  error?: string;
}

interface Started {
  plan: StudyPlan;
  progress: LabProgress;
  stop: AbortController;
  played: Promise<unknown>;
}

/** How many studies that have stopped are kept, so that their runs can be watched. */
const MOST_KEPT = 12;

function start({ places }: Session, plan: StudyPlan): Started {
  const stop = new AbortController();
  const progress: LabProgress = { id: randomUUID(), done: 0, total: plan.terms.runs * plan.tables.length };
  const played = playStudy(plan, {
    worker: places.runWorker,
    jobs: availableParallelism(),
    signal: stop.signal,
    onProgress: (done) => (progress.done = done),
  }).then(
    (study) => (progress.study = study),
    (cause: Error) => (progress.error = cause.message),
  );
  return { plan, progress, stop, played };
}

/** Each window asks after its own studies. */
export function labRoutes(session: Session) {
  const studies = new Map<string, Started>();
  const studyWith = (id: string): Started => {
    const started = studies.get(id);
    if (!started) throw new Refusal('That study is gone. Run it again.', 'not-found');
    return started;
  };
  return new Hono()
    .post('/lab', withinLimit, zValidator('json', requestSchema), async (context) => {
      const started = start(session, await planFor(session, context.req.valid('json')).catch(refuseStudy));
      const stopped = [...studies].filter(([, { progress }]) => progress.study ?? progress.error);
      for (const [id] of stopped.slice(0, -MOST_KEPT)) studies.delete(id);
      studies.set(started.progress.id, started);
      return context.json(started.progress);
    })
    .get('/lab/:id', (context) => context.json(studyWith(context.req.param('id')).progress))
    .delete('/lab/:id', async (context) => {
      const { stop, played, progress } = studyWith(context.req.param('id'));
      stop.abort();
      await played;
      return context.json(progress);
    })
    .post(
      '/lab/:id/origin',
      zValidator('json', z.object({ series: z.number().int().min(0), seed: z.number().int() })),
      (context) => {
        const { series, seed } = context.req.valid('json');
        const { plan } = studyWith(context.req.param('id'));
        const table = plan.tables.at(series);
        if (!table) throw new Refusal(`the study has no series ${series}`, 'not-found');
        const origin: BattleOrigin = { ...originOf(table.view), setup: setupOfRun(plan, series, seed) };
        return context.json(origin);
      },
    );
}
