import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { setupOfRun, viewOfRun, type StudyPlan } from '../../core/lab/plan';
import { fairCosts, type Pricing } from '../../core/lab/pricing/result';
import { pricingTermsSchema } from '../../core/lab/pricing/terms';
import type { Study } from '../../core/lab/study';
import { originOf, type BattleOrigin } from '../../core/sim/setup';
import { takingTurns } from '../../core/turns';
import { writeCosts } from '../lab/app-costs';
import type { CostWriter } from '../lab/cost-writer';
import { planFor, pricingFor, requestSchema } from '../lab/app-study';
import { playStudy, type PlayOptions } from '../lab/play';
import { refuseStudy } from '../lab/prepare';
import { playPricing } from '../lab/pricing';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { withinLimit } from './body-limits';

/** `study`, `pricing` or `error` is there once it has stopped. */
export interface LabProgress {
  /** By which the window asks after it. */
  id: string;
  done: number;
  total: number;
  study?: Study;
  pricing?: Pricing;
  error?: string;
}

interface Started {
  /** A study has the first, and a search for prices the second. */
  plan?: StudyPlan;
  costs?: CostWriter;
  progress: LabProgress;
  stop: AbortController;
  played: Promise<unknown>;
}

/** How many studies that have stopped are kept, so that their runs can be watched. */
const MOST_KEPT = 12;

type Play = (playing: PlayOptions) => Promise<Pick<LabProgress, 'study' | 'pricing'>>;

function start({ places }: Session, total: number, play: Play): Started {
  const stop = new AbortController();
  const progress: LabProgress = { id: randomUUID(), done: 0, total };
  const played = play({
    worker: places.runWorker,
    jobs: availableParallelism(),
    signal: stop.signal,
    onProgress: (done) => (progress.done = done),
  }).then(
    (result) => Object.assign(progress, result),
    (cause: Error) => (progress.error = cause.message),
  );
  return { progress, stop, played };
}

/** Each window asks after its own studies. */
export function labRoutes(session: Session) {
  const studies = new Map<string, Started>();
  const studyWith = (id: string): Started => {
    const started = studies.get(id);
    if (!started) throw new Refusal('That study is gone. Run it again.', 'not-found');
    return started;
  };
  const keep = (started: Started): LabProgress => {
    const stopped = [...studies].filter(
      ([, { progress }]) => progress.study ?? progress.pricing ?? progress.error,
    );
    // Prices stay on the screen while other studies are run, and must then still be there to write.
    const lastPricing = stopped.findLast(([, { costs }]) => costs);
    for (const [id] of stopped.slice(0, -MOST_KEPT)) if (id !== lastPricing?.[0]) studies.delete(id);
    studies.set(started.progress.id, started);
    return started.progress;
  };
  const inTurn = takingTurns();
  return new Hono()
    .post('/lab', withinLimit, zValidator('json', requestSchema), async (context) => {
      const plan = await planFor(session, context.req.valid('json')).catch(refuseStudy);
      const play: Play = async (playing) => ({ study: await playStudy(plan, playing) });
      return context.json(keep({ ...start(session, plan.terms.runs * plan.tables.length, play), plan }));
    })
    .post('/lab/prices', withinLimit, zValidator('json', pricingTermsSchema), async (context) => {
      const { plan, costs } = await pricingFor(session, context.req.valid('json')).catch(refuseStudy);
      const play: Play = async (playing) => ({ pricing: await playPricing(plan, playing) });
      return context.json(keep({ ...start(session, plan.terms.runs, play), costs }));
    })
    .post(
      '/lab/:id/costs',
      withinLimit,
      zValidator('json', z.object({ keys: z.array(z.string()), isPreview: z.boolean() })),
      async (context) => {
        const { keys, isPreview } = context.req.valid('json');
        const { costs, progress } = studyWith(context.req.param('id'));
        if (!costs || !progress.pricing) throw new Refusal('that study has no prices', 'not-found');
        const chosen = fairCosts(progress.pricing.prices.filter(({ key }) => keys.includes(key)));
        return context.json(
          await inTurn(() => writeCosts(session, costs, chosen, isPreview)).catch(refuseStudy),
        );
      },
    )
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
        if (!plan?.tables.at(series)) throw new Refusal(`the study has no series ${series}`, 'not-found');
        const origin: BattleOrigin = {
          ...originOf(viewOfRun(plan, series, seed)),
          setup: setupOfRun(plan, series, seed),
        };
        return context.json(origin);
      },
    );
}
