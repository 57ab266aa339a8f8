import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      // Nothing in core is mocked, so its tests share one load of the code.
      { extends: true, test: { name: 'core', include: ['core/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'units', include: ['{host,cli,electron,renderer}/**/*.test.ts'] } },
      // These need a build, and `npm run test:quick` leaves them out.
      { extends: true, test: { name: 'programs', include: ['tests/**/*.test.ts'] } },
    ],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
