import { expect, test } from 'vitest';
import { hostWith } from './host';

test('a stamp is saved, listed, read and deleted', async () => {
  const { send, sendJson } = hostWith({ 'stamps/Old guard.xml': '<scenario/>', 'stamps/notes.txt': '' });
  const saved = await sendJson('POST', 'stamps', { name: ' Flèche ', text: '<unit/>' });
  expect(JSON.parse(saved.text).names).toEqual(['Flèche', 'Old guard']);
  expect(JSON.parse((await send('stamps/one?name=Flèche')).text)).toEqual({ text: '<unit/>' });
  expect((await send('stamps?name=Old guard', { method: 'DELETE' })).text).toBe('{"names":["Flèche"]}');
});

test.each([
  ['OLD', 'already a stamp'],
  ['a/b', "cannot be a file's name"],
  ['nul', "cannot be a file's name"],
])('the name %s is refused, and nothing is overwritten', async (name, cause) => {
  const { send, sendJson } = hostWith({ 'stamps/Old.xml': '<scenario/>' });
  expect((await sendJson('POST', 'stamps', { name, text: '' })).text).toContain(cause);
  expect((await send('stamps')).text).toBe('{"names":["Old"]}');
  expect((await send('stamps/one?name=Old')).text).toContain('<scenario/>');
});

test('only a file in the list can be read or deleted', async () => {
  const { send } = hostWith({ 'other.xml': '<scenario/>' });
  expect((await send('stamps/one?name=../other')).status).toBe(404);
  expect((await send('stamps?name=../other', { method: 'DELETE' })).status).toBe(404);
});

test('a stamp is renamed, if only in its case, but never over another', async () => {
  const { send, sendJson } = hostWith({ 'stamps/old.xml': '<old/>', 'stamps/Other.xml': '<other/>' });
  expect((await sendJson('PATCH', 'stamps', { name: 'old', to: 'OTHER' })).text).toContain('already a stamp');
  expect((await sendJson('PATCH', 'stamps', { name: 'old', to: 'Old' })).text).toBe(
    '{"names":["Old","Other"]}',
  );
  expect((await send('stamps/one?name=Old')).text).toContain('<old/>');
});
