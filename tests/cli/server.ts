import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { BIN, isolated, type RunOptions } from '../support/cli';

/** Starts the built bin, and waits for the address that it prints. It is stopped when the test ends. */
export async function startServer(args: string[], options?: RunOptions) {
  const child = spawn(process.execPath, [options?.bin ?? BIN, ...args], isolated(options));
  const stderr = text(child.stderr);
  /** Returns what it wrote to standard error. */
  const stop = () => {
    child.kill();
    return stderr;
  };
  onTestFinished(async () => void (await stop()));
  const { value: address } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!address) throw new Error(await stderr);
  const url = new URL(address);

  /** Unlike fetch, this sends any Host and leaves `..` in a path. A relative path lies under the token. */
  const send = async (path: string, { method = 'GET', headers = {}, body = '' } = {}) => {
    const target = path.startsWith('/') ? path : url.pathname + path;
    const sent = request(url, { path: target, method, headers, agent: false }).end(body);
    const [answer] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: answer.statusCode, headers: answer.headers, text: await text(answer) };
  };
  const get = (route: string, path: string) => send(`api/${route}?${new URLSearchParams({ path })}`);
  const put = (json: object, headers = {}) =>
    send('api/file', {
      method: 'PUT',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(json),
    });
  const session = async () => JSON.parse((await send('api/session')).text);
  return { url, send, get, put, session, stop };
}
