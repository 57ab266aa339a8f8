import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';
import { packages } from '../package-lock.json';
import { devDependencies, engines } from '../package.json';

test('the tools run on every Node that the package admits', () => {
  expect(satisfies('20.19.0', engines.node)).toBe(true);
  // Electron's launcher asks for Node 22, and tests/cli/runtime.test.ts shows that it runs on 20.
  const unfit = Object.keys(devDependencies).filter(
    (name) =>
      name !== 'electron' && !subset(engines.node, packages[`node_modules/${name}`].engines?.node ?? '*'),
  );
  expect(unfit).toEqual([]);
});
