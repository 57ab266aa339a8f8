import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

describe('sandtable skirmish', { timeout: 60_000 }, () => {
  it('writes the same scenario each time, which runs to a result even beside a broken mod', () => {
    const cwd = folderWith({
      'home/mods/torn/mod.xml': '<mod id="torn"/>',
      'home/mods/torn/torn.xml': '<definitions>',
      'home/mods/torn/fog.xml': `<definitions>${[...'abcdefghijklmnopqrst'].map((id) => `<environment id="${id}"/>`).join('')}</definitions>`,
    });
    for (const out of ['a.xml', 'b.xml']) sandtable(['skirmish', '--points', '600', '--out', out], { cwd });
    expect(readFileSync(join(cwd, 'b.xml'), 'utf8')).toBe(readFileSync(join(cwd, 'a.xml'), 'utf8'));
    const { status, stdout } = sandtable(['run', '--json', 'a.xml'], { cwd });
    expect([status, JSON.parse(stdout).outcome]).toEqual([0, expect.stringMatching(/victory|defeat/)]);
  });

  it.each([
    [['--points', '5'], 1, 'can buy no ship with 5 points'],
    [['--points', '1e11'], 1, 'the limit is 50000'],
    [['--points', '500', '--pick', '3,dart'], 2, '--pick names side 3, but the skirmish has 2 sides'],
  ])('refuses %j, and writes nothing', (options, status, reason) => {
    const cwd = folderWith();
    const refused = sandtable(['skirmish', '--out', 'a.xml', ...options], { cwd });
    expect(refused).toMatchObject({ status, stderr: expect.stringContaining(reason) });
    expect(existsSync(join(cwd, 'a.xml'))).toBe(false);
  });
});
