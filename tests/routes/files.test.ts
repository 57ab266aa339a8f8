import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hostWith } from './host';

test('nothing is saved among the shipped mods, where an update would lose it', async () => {
  const path = join(import.meta.dirname, '../../mods/mine.battle');
  onTestFinished(() => rmSync(path, { force: true }));
  const answer = await hostWith().sendJson('PUT', 'file', { path, text: '{}' });
  expect(answer).toMatchObject({ status: 403, text: expect.stringContaining('an update replaces') });
  expect(existsSync(path)).toBe(false);
});
