// Installs the package as a user would. Each install builds a copy of the sources, so dist/ is left alone.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { startServer } from './cli/server';
import { sandtable } from './support/cli';
import { folderWith } from './support/folders';

const ROOT = join(import.meta.dirname, '..');
const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', 'release', 'test-results'];
const SCENARIO = 'mods/core/scenarios/the-narrows.xml';

/** What npm and git tell their own scripts and hooks would point these commands at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|GIT_(DIR|INDEX_FILE|WORK_TREE)|NODE_ENV)$/i.test(name),
  ),
);
const run = (command: string, cwd: string) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function copyOfSources() {
  const folder = folderWith();
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_IN_A_CLONE.includes(relative(ROOT, path)) });
  return folder;
}

function tarball() {
  const sources = copyOfSources();
  symlinkSync(join(ROOT, 'node_modules'), join(sources, 'node_modules'), 'junction');
  const out = folderWith();
  run(`npm pack --pack-destination "${out}"`, sources);
  return join(out, readdirSync(out)[0]);
}

function gitUrl() {
  const sources = copyOfSources();
  const git = 'git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  run(
    `${git} init --quiet && ${git} add --all && ${git} commit --quiet --no-verify --message Sources`,
    sources,
  );
  return `git+${pathToFileURL(sources)}`;
}

test.each([
  ['in a project from npm pack', tarball, false],
  ['globally from a git URL', gitUrl, true],
])(
  'installed %s, sandtable validates, runs, balances, serves and finds Electron',
  async (_, source, isGlobal) => {
    const cwd = folderWith({ 'package.json': '{}' });
    const where = isGlobal ? `--global --prefix "${cwd}"` : '';
    run(`npm install ${where} --prefer-offline --no-audit --no-fund "${source()}"`, cwd);
    const home = join(run(`npm root ${where}`, cwd).trim(), 'sandtable');
    const commands = !isGlobal ? 'node_modules/.bin' : process.platform === 'win32' ? '.' : 'bin';
    const options = { cwd, bin: join(home, 'dist/cli/sandtable.js') };
    expect(() => createRequire(options.bin).resolve('react')).toThrow('Cannot find');
    expect(readFileSync(join(home, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(/^react \d/m);

    run(`"${join(cwd, commands, 'sandtable')}" validate "${join(home, 'mods/core')}"`, cwd);
    writeFileSync(join(cwd, 'bad.xml'), '<scenario><requires mod="core"/><unit type="nothing"/></scenario>');
    expect(sandtable(['validate', 'bad.xml'], options)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('"nothing"'),
    });

    const battle = sandtable(['run', join(home, SCENARIO), '--until', '5', '--json'], options);
    expect(JSON.parse(battle.stdout).hash).toEqual(expect.any(String));
    expect(battle).toEqual(sandtable(['run', join(ROOT, SCENARIO), '--until', '5', '--json']));

    const duel = [
      'balance',
      '--matchup',
      'dart,wasp',
      '--points',
      '200',
      '--runs',
      '2',
      '--jobs',
      '2',
      '--csv',
      'runs.csv',
    ];
    expect(sandtable(duel, options).status).toBe(0);
    expect(readFileSync(join(cwd, 'runs.csv'), 'utf8').trim().split('\n')).toHaveLength(3);

    const { send, session } = await startServer(['serve', '--no-open'], options);
    const [, script] = /<script[^>]* src="\.\/(.*?)"/.exec((await send('')).text);
    expect((await send(script)).status).toBe(200);
    expect((await session()).folders).toContainEqual({ name: 'Shipped mods', path: join(home, 'mods') });

    expect(createRequire(options.bin).resolve('electron')).toContain(cwd);
    // A script stands in for the runtime, so nothing is downloaded. Windows cannot run one.
    if (process.platform === 'win32') return;
    writeFileSync(join(cwd, 'electron'), '#!/bin/sh\necho "$1"', { mode: 0o755 });
    const desktop = sandtable([], { ...options, env: { DISPLAY: 'none', ELECTRON_OVERRIDE_DIST_PATH: cwd } });
    expect(desktop).toEqual({ status: 0, stdout: `${home}/\n`, stderr: '' });
  },
  400_000,
);
