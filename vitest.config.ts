import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,host,cli,electron,renderer,tests}/**/*.test.ts'],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
