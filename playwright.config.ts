import { defineConfig } from '@playwright/test';
import { findTestChromium } from './scripts/programs.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findTestChromium(), args: ['--disable-gpu'] },
  },
});
