import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program on PATH, if it is there. */
export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find(existsSync);
}

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const HEADLESS_SHELL = 'chromium-headless-shell';

/** The system's Chromium. Without one, Playwright uses its own. */
export function findChromium(names = [...BROWSERS, HEADLESS_SHELL]) {
  return process.env.CHROMIUM ?? names.map(onPath).find(Boolean);
}

/** The tests prefer the build that has no windows, in which they take a fifth less time. */
export function findTestChromium() {
  return findChromium([HEADLESS_SHELL, ...BROWSERS]);
}

const NEEDS = {
  chromium: { name: HEADLESS_SHELL, why: 'runs the end-to-end tests' },
  xmllint: { name: 'libxml2-utils', why: 'has xmllint, which checks the XSDs' },
};

function fromApt(needs, sudo) {
  const names = needs.map(({ name }) => name).join(' ');
  return {
    notice: needs.map(({ name, why }) => `Installing the system package ${name}: it ${why}.`).join('\n'),
    command: `${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq --no-install-recommends ${names}`,
  };
}

/**
 * What to say and to run so that the tests have their programs. Only root gets Chromium from the system. Anyone else
 * gets Playwright's own, in their home folder, which needs no sudo.
 */
export function stepsToInstall(missing, { hasApt, isRoot }) {
  const isOwnBrowser = missing.chromium && !(hasApt && isRoot);
  const packages = [
    missing.chromium && !isOwnBrowser && NEEDS.chromium,
    missing.xmllint && NEEDS.xmllint,
  ].filter(Boolean);
  const browser = {
    notice: `Installing Playwright's Chromium for this user, unless it is there: it ${NEEDS.chromium.why}.`,
    command: 'npx playwright install chromium',
  };
  return [
    ...(isOwnBrowser ? [browser] : []),
    ...(hasApt && packages.length > 0 ? [fromApt(packages, isRoot ? '' : 'sudo ')] : []),
  ];
}
