/** Imports run one way. docs/architecture.md has the map. */
const CORE_LAYERS = [
  'math',
  'formats',
  'xml',
  'content',
  'scenario',
  'sim',
  'report',
  'replay',
  'lab',
  'figures',
  'assist',
];

/** The renderer's floors, from the lowest. */
const FLOORS = ['ui', 'canvas', 'services', 'features', 'app'];

/** The folders and files of renderer/services, from the lowest. Each may import only those before it. */
const SERVICES = [
  'no-eval',
  'provided',
  'sharing-turns',
  'api',
  'app-store',
  'preferences',
  'screens',
  'commands',
  'features',
  'page',
  'controls',
  'sound',
  'files',
  'unsaved',
  'manual',
  'mods',
  'lab',
  'medals',
  'definitions',
  'scenario',
  'catalog',
  'own-mod',
  'refit',
  'ships',
  'problems',
  'battle',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

const anyOf = (folder, parts) => `^${folder}/(${parts.join('|')})[/.]`;

/** No part of a folder imports a later one, not even a type. */
const onlyDown = (folder, parts) =>
  parts.slice(0, -1).map((part, index) =>
    forbid(`${part}-looks-only-down`, anyOf(folder, [part]), {
      path: anyOf(folder, parts.slice(index + 1)),
    }),
  );

/** A part that is missing from its list would escape `onlyDown`. */
const allListed = (folder, parts) =>
  forbid('not-listed-in-dependency-cruiser-config', '', {
    path: `^${folder}/`,
    pathNot: anyOf(folder, parts),
  });

module.exports = {
  forbidden: [
    forbid('core-stands-alone', '^core/', { path: '^(host|electron|cli|renderer)/' }),
    forbid('host-knows-no-window', '^host/', { path: '^(electron|cli|renderer)/' }),
    forbid('cli-apart', '^cli/', { path: '^(electron|renderer)/' }),
    forbid('electron-apart', '^electron/', { path: '^(cli|renderer)/' }),
    forbid('renderer-apart', '^renderer/', { path: '^(cli|electron)/' }),
    forbid('renderer-takes-only-types-from-host', '^renderer/', {
      path: '^host/',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('no-node-in-core-or-renderer', '^(core|renderer)/', { dependencyTypes: ['core'] }),
    forbid('no-views-in-core', '^(core|host)/', {
      path: '^node_modules/(react|react-dom|konva|react-konva|electron)/',
    }),
    ...onlyDown('core', CORE_LAYERS),
    ...onlyDown('renderer', FLOORS),
    ...onlyDown('renderer/services', SERVICES),
    forbid('features-apart', '^renderer/features/([^/]+)/', {
      path: '^renderer/features/',
      pathNot: '^renderer/features/$1/',
    }),
    forbid('app-takes-only-the-index-of-a-feature', '^renderer/app/', {
      path: '^renderer/features/',
      pathNot: '^renderer/features/[^/]+/index\\.ts$',
    }),
    allListed('renderer', [...FLOORS, 'assets']),
    allListed('renderer/services', SERVICES),
    forbid('no-cycles-of-types', '^(core|host|cli|electron)/', { circular: true }),
    forbid('no-cycles', '', { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
  },
};
