import { expect, test } from 'vitest';
import { stepsToInstall } from '../scripts/programs.mjs';

const BOTH = { chromium: true, xmllint: true };

test('root is told which system packages are installed, and why', () => {
  const [{ notice, command }, ...more] = stepsToInstall(BOTH, { hasApt: true, isRoot: true });
  expect(notice).toMatch(
    /chromium-headless-shell: it runs the end-to-end tests.*libxml2-utils: it has xmllint/s,
  );
  expect([command, more]).toEqual([
    expect.stringMatching(/^apt-get .* chromium-headless-shell libxml2-utils$/),
    [],
  ]);
});

test("anyone else gets Playwright's browser, and sudo only for xmllint", () => {
  const commands = (missing) =>
    stepsToInstall(missing, { hasApt: true, isRoot: false }).map(({ command }) => command);
  expect(commands({ chromium: true })).toEqual(['npx playwright install chromium']);
  expect(commands(BOTH)[1]).toMatch(/^sudo apt-get .*recommends libxml2-utils$/);
});

test('nothing is said or run when nothing is missing', () => {
  expect(stepsToInstall({}, { hasApt: true, isRoot: true })).toEqual([]);
});
