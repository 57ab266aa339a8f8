import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';
import { startServer } from './server';

/** Serves `work`, which lies beside a folder whose name starts the same. */
async function serveWorkspace(...args: string[]) {
  const root = folderWith({
    'work/a.xml': 'old',
    'work/notes.txt': 'private',
    'work/saves/b.battle': '{}',
    'work-not/secret.xml': 'private',
    'work-not/named.xml': 'named',
  });
  const [work, outside] = [join(root, 'work'), join(root, 'work-not')];
  const server = await startServer(['serve', '--no-open', ...args], { cwd: work });
  return { ...server, work, outside, file: join(work, 'a.xml') };
}

const contentOf = (file: string) => readFileSync(file, 'utf8');

describe('the guards', () => {
  test('every request needs the token, which is new at each launch', async () => {
    const [{ url, send }, other] = await Promise.all([serveWorkspace(), serveWorkspace()]);
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    const page = await send('');
    expect(page.text).toContain('<title>Sandtable</title>');
    expect(page.headers['referrer-policy']).toBe('no-referrer');
    expect((await send(url.pathname.slice(0, -1))).headers.location).toBe(url.href);
    for (const path of ['/', '/api/session', other.url.pathname, `${url.pathname.slice(0, -2)}/`])
      expect((await send(path)).status, path).toBe(401);
  });

  test('a foreign Host or Origin is refused, even with the token', async () => {
    const { url, put, file } = await serveWorkspace();
    for (const headers of [
      { host: `other.test:${url.port}` },
      { host: `localhost.other.test:${url.port}` },
      { host: '127.0.0.1' },
      { origin: 'http://other.test' },
      { origin: 'http://127.0.0.1' },
      { origin: 'null' },
    ])
      expect((await put({ path: file, text: 'new' }, headers)).status, JSON.stringify(headers)).toBe(403);
    expect(contentOf(file)).toBe('old');
    for (const host of [url.host, `localhost:${url.port}`])
      expect((await put({ path: file, text: 'new' }, { host, origin: `http://${host}` })).status).toBe(200);
  });

  test.skipIf(process.platform !== 'linux')('the port is open on loopback only', async () => {
    const { url } = await serveWorkspace();
    const port = Number(url.port).toString(16).toUpperCase().padStart(4, '0');
    // The kernel lists sockets with their addresses in hexadecimal. State 0A is listening.
    const listening = new RegExp(`(\\w+):${port} 0+:0000 0A`, 'g');
    const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter(existsSync).map(contentOf).join('');
    expect([...tables.matchAll(listening)].map(([, address]) => address)).toEqual(['0100007F']);
  });

  test('nothing outside the workspace is read, written or listed, by .. or by a link', async () => {
    const { get, put, send, work, outside } = await serveWorkspace();
    symlinkSync(outside, join(work, 'door'));
    symlinkSync(join(outside, 'secret.xml'), join(work, 'link.xml'));
    symlinkSync(join(work, 'notes.txt'), join(work, 'notes.xml'));
    const paths = ['../work-not/secret.xml', 'door/secret.xml', 'door/new/new.xml', 'link.xml', 'notes.xml'];
    for (const path of [
      ...paths.map((each) => `${work}/${each}`),
      join(outside, 'secret.xml'),
      'notes.txt',
    ]) {
      expect((await get('file', path)).status, path).toBe(403);
      expect((await put({ path, text: 'new' })).status, path).toBe(403);
    }
    for (const path of [outside, `${work}/..`, `${work}/door`])
      expect((await get('folder', path)).status, path).toBe(403);
    for (const path of ['assets/../../cli/sandtable.js', 'assets/..%2f..%2fcli%2fsandtable.js'])
      expect([401, 404], path).toContain((await send(path)).status);
    expect(readdirSync(outside)).toEqual(['named.xml', 'secret.xml']);
    expect(contentOf(join(outside, 'secret.xml'))).toBe('private');
  });

  test('a file named on the command line may lie anywhere', async () => {
    const { get, session, outside } = await serveWorkspace('../work-not/named.xml');
    const { startFile } = await session();
    expect(JSON.parse((await get('file', startFile)).text).text).toBe('named');
    expect((await get('file', join(outside, 'secret.xml'))).status).toBe(403);
  });

  test('a recent file that becomes a link does not open the way out', async () => {
    const { get, session, file, outside } = await serveWorkspace();
    await get('file', file);
    expect((await session()).recent).toEqual([file]);
    rmSync(file);
    symlinkSync(join(outside, 'secret.xml'), file);
    expect((await session()).recent).toEqual([]);
    expect((await get('file', file)).status).toBe(403);
  });
});

describe('files', () => {
  test('a listing has folders and documents, and no way above the workspace', async () => {
    const { get, work } = await serveWorkspace();
    expect(JSON.parse((await get('folder', work)).text)).toMatchObject({
      parent: null,
      entries: [{ name: 'saves', isFolder: true }, { name: 'a.xml' }],
    });
  });

  test('a save replaces the file in one step, and keeps its permissions', async () => {
    const { put, file, work } = await serveWorkspace();
    chmodSync(file, 0o600);
    const before = statSync(file);
    expect((await put({ path: file, text: 'né 🚀\r\n' })).status).toBe(200);
    expect(contentOf(file)).toBe('né 🚀\r\n');
    expect(statSync(file).ino).not.toBe(before.ino);
    expect(statSync(file).mode).toBe(before.mode);
    expect(readdirSync(work)).toEqual(['a.xml', 'notes.txt', 'saves']);
  });

  test('a file that changed on disk is overwritten only on request', async () => {
    const { get, put, file } = await serveWorkspace();
    const { stamp } = JSON.parse((await get('file', file)).text);
    writeFileSync(file, 'theirs');
    expect(await put({ path: file, text: 'ours', stamp })).toMatchObject({
      status: 409,
      text: expect.stringContaining('has changed on disk'),
    });
    expect(contentOf(file)).toBe('theirs');
    await put({ path: file, text: 'ours' });
    expect(contentOf(file)).toBe('ours');
  });

  test('of two windows that save one version at once, the second is told', async () => {
    const { get, put, file } = await serveWorkspace();
    const { stamp } = JSON.parse((await get('file', file)).text);
    const texts = ['first', 'second'];
    const answers = await Promise.all(texts.map((text) => put({ path: file, text, stamp })));
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 409]);
    expect(contentOf(file)).toBe(texts[statuses.indexOf(200)]);
  });

  test('past a limit, reading and writing are refused with the limit', async () => {
    const { get, put, file, work } = await serveWorkspace();
    const refusal = (limit) => ({ status: 413, text: expect.stringContaining(`limit of ${limit} MB`) });
    expect(await put({ path: file, text: 'x'.repeat(32 * 2 ** 20 + 1) })).toMatchObject(refusal(32));
    expect(await put({ path: file, text: '' }, { 'content-length': 2 ** 30 })).toMatchObject(refusal(256));
    expect(contentOf(file)).toBe('old');
    for (const [path, limit] of [
      [file, 32],
      [join(work, 'saves/b.battle'), 256],
    ] as const) {
      truncateSync(path, limit * 2 ** 20 + 1);
      expect(await get('file', path)).toMatchObject(refusal(limit));
    }
  });

  test('a path that cannot be used gets its cause', async () => {
    const { get, put, file, work } = await serveWorkspace();
    symlinkSync('loop.xml', join(work, 'loop.xml'));
    expect((await get('file', join(work, 'gone.xml'))).status).toBe(404);
    for (const path of [join(file, 'b.xml'), join(work, 'loop.xml'), join(work, `${'x'.repeat(300)}.xml`)])
      expect(await get('file', path)).toMatchObject({
        status: 400,
        text: expect.stringMatching(/^cannot read/),
      });
    expect((await put({ path: join(file, 'b.xml'), text: '' })).text).toContain(
      'part of its path is not a folder',
    );
    expect((await put({ path: file })).status).toBe(400);
  });
});

test('a port that is in use, or a missing file, is told in one line', async () => {
  const { url } = await serveWorkspace();
  expect(sandtable(['serve', '--no-open', '--port', url.port])).toMatchObject({
    status: 1,
    stderr: `sandtable: cannot listen on port ${url.port}: it is in use\n`,
  });
  expect(sandtable(['serve', '--no-open', 'gone.xml'])).toMatchObject({
    status: 2,
    stderr: 'sandtable: there is no file or folder gone.xml\n',
  });
});

test('an autosave names no file out of reach, and is offered only once its program has ended', async () => {
  const home = folderWith();
  const start = () =>
    startServer(['serve', '--no-open'], { cwd: folderWith(), env: { SANDTABLE_HOME: home } });
  const [first, second] = await Promise.all([start(), start()]);
  const keep = (id: string, file?: string) =>
    first.send(`api/autosaves/${id}`, {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        title: 'Ambush',
        text: '<scenario/>',
        origin: file && { file, stamp: '', isReadOnly: false },
      }),
    });
  const offered = async () => JSON.parse((await second.send('api/autosaves')).text);
  expect((await keep('..%2Frecent')).status).toBe(400);
  expect((await keep(crypto.randomUUID(), join(folderWith(), 'other.xml'))).status).toBe(403);
  expect((await keep(crypto.randomUUID())).status).toBe(200);
  expect(await offered()).toEqual([]);
  await first.stop();
  await expect.poll(offered, { timeout: 10_000 }).toMatchObject([{ title: 'Ambush' }]);
});
