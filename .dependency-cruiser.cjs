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

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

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
    ...CORE_LAYERS.slice(0, -1).map((layer, index) =>
      forbid(`${layer}-looks-only-down`, `^core/${layer}/`, {
        path: `^core/(${CORE_LAYERS.slice(index + 1).join('|')})/`,
      }),
    ),
    forbid('no-cycles', '', { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
  },
};
