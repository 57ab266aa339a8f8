// The real launcher and downloader, against a mirror and a proxy of the test's own, whose "runtime" is a script.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, isolated } from '../support/cli';
import { folderWith } from '../support/folders';
import { zipOf } from '../support/zip';
import { startServer } from './server';

const ROOT = join(BIN, '../../..');
const ZIP = zipOf({ electron: ['#!/bin/sh\necho started', { os: 3, attrs: 0o100755 << 16 }] });

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** A copy of the program whose `electron` package has no runtime yet, and takes `ZIP` for it. */
function freshInstall(mirrorPort: number, more = {}) {
  const cwd = folderWith({
    'package.json': '{"type":"module"}',
    'terminal.cjs': 'process.stderr.isTTY = true;',
  });
  const launcher = join(cwd, 'node_modules/electron');
  cpSync(join(ROOT, 'dist/cli'), join(cwd, 'dist/cli'), { recursive: true });
  for (const name of ['package.json', 'index.js', 'install.js'])
    cpSync(join(ROOT, 'node_modules/electron', name), join(launcher, name));
  symlinkSync(join(ROOT, 'node_modules'), join(launcher, 'node_modules'));
  const { version } = JSON.parse(readFileSync(join(launcher, 'package.json'), 'utf8'));
  const sums = {
    [`electron-v${version}-linux-${process.arch}.zip`]: createHash('sha256').update(ZIP).digest('hex'),
  };
  writeFileSync(join(launcher, 'checksums.json'), JSON.stringify(sums));
  const inherited = Object.keys(process.env).filter((name) => /proxy|electron/i.test(name));
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    ELECTRON_MIRROR: `http://127.0.0.1:${mirrorPort}/`,
    electron_config_cache: join(cwd, 'cache'),
    DISPLAY: 'none',
    PATH: cwd,
    BROWSER: 'true',
    ...more,
  };
  return { cwd, env, bin: join(cwd, 'dist/cli/sandtable.js') };
}

describe.skipIf(process.platform !== 'linux')("the runtime's download", () => {
  test('goes through the proxy, shows its progress, and is done once', async () => {
    const seen = [];
    const mirror = await listen(
      createServer((_, answer) => {
        seen.push('mirror');
        answer.writeHead(200, { 'content-length': ZIP.length, connection: 'close' });
        // Progress is shown ten times a second.
        setTimeout(() => answer.end(ZIP), 110);
      }),
    );
    const proxy = await listen(
      createServer().on('connect', (_, client) => {
        seen.push('proxy');
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        client
          .pipe(connect(mirror, '127.0.0.1'))
          .pipe(client)
          .on('error', () => undefined);
      }),
    );
    const options = freshInstall(mirror, { HTTP_PROXY: `http://127.0.0.1:${proxy}` });
    const run = () =>
      promisify(execFile)(process.execPath, ['-r', './terminal.cjs', options.bin], isolated(options));
    const first = await run();
    expect(seen).toEqual(['proxy', 'mirror']);
    expect(first).toEqual({
      stdout: 'started\n',
      stderr: expect.stringMatching(/Downloading .*: \d+ of \d+ MB/),
    });
    expect(await run()).toEqual({ stdout: 'started\n', stderr: expect.not.stringContaining('Downloading') });
    expect(seen).toHaveLength(2);
  });

  test.each([
    ['a missing file', (_, answer) => answer.writeHead(404).end(), 'Response code 404'],
    ['a damaged file', (_, answer) => answer.end('a login page'), 'did not match expected checksum'],
    ['a broken connection', ({ socket }) => socket.destroy(), 'other side closed'],
  ])('names the cause after %s, and the app is served instead', async (_, mirror, cause) => {
    const { stop } = await startServer([], freshInstall(await listen(createServer(mirror))));
    expect((await stop()).split('\n')[0]).toMatch(
      new RegExp(`could not be downloaded \\(.*${cause}.*\\), so`),
    );
  });
});
