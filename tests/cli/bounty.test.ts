import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

describe('sandtable bounty', { timeout: 60_000 }, () => {
  it('writes a sound scenario, which the seed that it prints makes again', () => {
    const cwd = folderWith();
    const [, seed] = /Seed (\d+), written to a.xml/.exec(
      sandtable(['bounty', '--out', 'a.xml'], { cwd }).stdout,
    );
    sandtable(['bounty', '--seed', seed, '--out', 'b.xml'], { cwd });
    expect(readFileSync(join(cwd, 'b.xml'), 'utf8')).toBe(readFileSync(join(cwd, 'a.xml'), 'utf8'));
    expect(sandtable(['validate', '--strict', 'a.xml'], { cwd }).status, `seed ${seed}`).toBe(0);
  });

  it('replaces a file only when forced', () => {
    const cwd = folderWith({ 'a.xml': 'mine' });
    const refused = sandtable(['bounty', '--out', 'a.xml'], { cwd });
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
    expect(readFileSync(join(cwd, 'a.xml'), 'utf8')).toBe('mine');
    sandtable(['bounty', '--out', 'a.xml', '--force', '--hunts', '4'], { cwd });
    expect(readFileSync(join(cwd, 'a.xml'), 'utf8')).toContain('is for 4 hunts');
  });

  it('leaves out disabled mods, refuses without an armed ship, and takes a mod from --with', () => {
    const cwd = folderWith({
      'home/mods.json': '{"order":[],"disabled":["core"]}',
      'extra/mod.xml': '<mod id="extra"/>',
      'extra/a.xml':
        '<definitions><weapon id="gun"/><ship id="cutter"><mount id="a" weapon="gun"/></ship></definitions>',
    });
    const options = { cwd, env: { SANDTABLE_HOME: join(cwd, 'home') } };
    expect(sandtable(['bounty', '--out', 'a.xml'], options)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No loaded mod has an armed ship'),
    });
    sandtable(['bounty', '--out', 'a.xml', '--with', 'extra'], options);
    expect(readFileSync(join(cwd, 'a.xml'), 'utf8')).toContain('<requires mod="extra"/>');
  });
});
