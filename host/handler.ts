import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from './refusal';
import { assetRoutes } from './routes/assets';
import { assistRoutes } from './routes/assist';
import { battleModRoutes } from './routes/battle-mods';
import { autosaveRoutes } from './routes/autosaves';
import { fileRoutes } from './routes/files';
import { labRoutes } from './routes/lab';
import { libraryRoutes } from './routes/library';
import { medalRoutes } from './routes/medals';
import { modRoutes } from './routes/mods';
import { ownModRoutes } from './routes/own-mod';
import { preferenceRoutes } from './routes/preferences';
import { saveRoutes } from './routes/saves';
import { stampRoutes } from './routes/stamps';
import { workshopRoutes } from './routes/workshop';
import type { Session } from './session';

export type Handler = (request: Request) => Promise<Response>;

const STATUS = {
  'bad-input': 400,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'over-limit': 413,
} as const;

const contentSecurityPolicy = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  workerSrc: ["'self'"],
  connectSrc: ["'self'"],
  fontSrc: ["'self'"],
  imgSrc: ["'self'"],
  mediaSrc: ['blob:'],
  // The dialog and panel libraries add style elements of their own.
  styleSrc: ["'self'", "'unsafe-inline'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

function apiRoutes(session: Session) {
  const { places, workspace, recent, access } = session;
  return new Hono()
    .get('/session', (context) => {
      const folders = [
        ...(workspace ? [{ name: 'Workspace', path: workspace }] : []),
        { name: 'Your mods', path: places.userMods },
        { name: 'Shipped mods', path: places.shippedMods },
        ...places.extraMods.map((path) => ({ name: path.split(/[\\/]/).pop() ?? path, path })),
      ];
      // The user named each of these when it was opened or saved.
      const files = recent.list().map((file) => access.allow(file));
      return context.json({
        startFile: session.startFile,
        folders,
        userMods: places.userMods,
        recent: files,
      });
    })
    .route('/', fileRoutes(session))
    .route('/', autosaveRoutes(session))
    .route('/', preferenceRoutes(session))
    .route('/', medalRoutes(session))
    .route('/', libraryRoutes(session))
    .route('/', battleModRoutes(session))
    .route('/', ownModRoutes(session))
    .route('/', stampRoutes(session))
    .route('/workshop', workshopRoutes(session))
    .route('/assist', assistRoutes(session))
    .route('/', saveRoutes(session))
    .route('/', labRoutes(session))
    .route('/', modRoutes(session));
}

/** The routes under `api/`, for the window's typed client. */
export type Api = ReturnType<typeof apiRoutes>;

/** The one handler behind both windows: Electron mounts it on `app://`, and `serve` on loopback. */
export function createHandler(session: Session): Handler {
  const app = new Hono()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }))
    .route('/api', apiRoutes(session))
    .route('/', assetRoutes(session.places.renderer))
    .onError((cause, context) => {
      if (cause instanceof HTTPException) return cause.getResponse();
      if (cause instanceof Refusal) return context.text(cause.message, STATUS[cause.kind]);
      console.error(cause);
      return context.text(`Sandtable failed: ${cause.message}`, 500);
    });
  return async (request) => app.fetch(request);
}
