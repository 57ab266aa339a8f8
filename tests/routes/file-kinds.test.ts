/** The file services with features made up for the test, against the real host. */
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { claimAutosaveSlot, leftAutosaves } from '../../renderer/services/files/autosaves';
import { openFile, registerFileKind } from '../../renderer/services/files/open';
import { offerRecovery, registerRecovery } from '../../renderer/services/files/recover';
import { hostWith } from './host';

vi.mock('../../renderer/ui/choose', () => ({ choose: () => 'recover' }));

function windowOn(files: Record<string, string>) {
  const host = hostWith(files);
  vi.stubGlobal('fetch', async (path: string, init: RequestInit) => {
    const { status, text } = await host.send(path.replace(/^api\//, ''), init);
    return new Response(text, { status });
  });
  vi.stubGlobal('requestAnimationFrame', setImmediate);
  vi.stubGlobal('navigator', { locks: { request: () => undefined, query: () => ({}) } });
  return host;
}

test('a file goes to the kind that matches it, even one registered after the kind that takes the rest', async () => {
  const { mods } = windowOn({ 'mods/a.xml': '<campaign/>', 'mods/b.xml': '<scenario/>' });
  await expect(openFile(join(mods, 'a.xml'))).rejects.toThrow('a.xml is no kind of file');

  const opened: string[] = [];
  const openAs = (kind: string) => (read) => Promise.resolve(opened.push(`${kind} ${read.text}`) > 0);
  registerFileKind({ open: openAs('other') });
  registerFileKind({ matches: ({ text }) => text.startsWith('<campaign'), open: openAs('campaign') });
  await openFile(join(mods, 'a.xml'));
  await openFile(join(mods, 'b.xml'));
  expect(opened).toEqual(['campaign <campaign/>', 'other <scenario/>']);
});

test('an autosave is kept unless a feature has taken it up', async () => {
  windowOn({});
  for (const title of ['taken', 'refused', 'unknown']) await claimAutosaveSlot().write({ title, text: '' });
  registerRecovery({
    matches: ({ title }) => title !== 'unknown',
    recover: ({ title }) => Promise.resolve(title === 'taken'),
  });
  await offerRecovery();
  expect((await leftAutosaves()).map(({ work }) => work.title).sort()).toEqual(['refused', 'unknown']);
});
