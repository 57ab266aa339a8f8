import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

const at = (cwd) => ({ cwd, env: { SANDTABLE_HOME: join(cwd, 'home') } });

describe('sandtable skirmish', { timeout: 60_000 }, () => {
  it('writes the same scenario each time, which runs to a result even beside a broken mod', () => {
    const cwd = folderWith({
      'home/mods/torn/mod.xml': '<mod id="torn"/>',
      'home/mods/torn/torn.xml': '<definitions>',
      'home/mods/torn/fog.xml': `<definitions>${[...'abcdefghijklmnopqrst'].map((id) => `<environment id="${id}"/>`).join('')}</definitions>`,
    });
    for (const out of ['a.xml', 'b.xml']) sandtable(['skirmish', '--points', '600', '--out', out], at(cwd));
    expect(readFileSync(join(cwd, 'b.xml'), 'utf8')).toBe(readFileSync(join(cwd, 'a.xml'), 'utf8'));
    const { status, stdout } = sandtable(['run', '--json', 'a.xml'], at(cwd));
    expect([status, JSON.parse(stdout).outcome]).toEqual([0, expect.stringMatching(/victory|defeat/)]);
  });

  it('gives sides saved fleets, and says which of their ships have gone', () => {
    const cwd = folderWith({
      'home/mods/yard/mod.xml': '<mod id="yard"/>',
      'home/mods/yard/ships.xml': `<definitions><weapon id="gun" damage="10"/><weapon id="lance" damage="30" cost="40"/>
        <ship id="sloop" cost="100"><mount id="nose" weapon="gun"/></ship><faction id="yard" name="Yard" roster="sloop"/>
        <fit id="spear" ship="sloop"><mount id="nose" weapon="lance"/></fit>
        <fleet id="watch" faction="yard"><unit type="sloop" count="2"/></fleet></definitions>`,
      'home/mods/my-designs/mod.xml':
        '<mod id="my-designs"><requires mod="yard"/><requires mod="gone"/></mod>',
      'home/mods/my-designs/fleet.xml': `<fleet id="my-first" name="Old, but gold" faction="yard:yard">
        <unit type="yard:sloop" fit="yard:spear" count="3"/><unit type="gone:ghost" count="2"/></fleet>`,
    });
    const options = [
      '--fleet',
      '1,old, but gold',
      '--fleet',
      '2,watch',
      '--pick',
      '2,yard:spear',
      '--out',
      'a.xml',
    ];
    const { status, stdout, stderr } = sandtable(['skirmish', ...options], at(cwd));
    expect(status).toBe(0);
    expect(stderr).toBe('Old, but gold: 2 ships left out: the ship "gone:ghost" is in no enabled mod.\n');
    expect(stdout).toContain('Yard, team 1: 3 units of 420 points\nYard II, team 2: 3 units of 340 points');
    expect(readFileSync(join(cwd, 'a.xml'), 'utf8').match(/type="sloop" fit="(yard:)?spear"/g)).toHaveLength(
      4,
    );
  });

  it.each([
    [[], 2, 'give --points, or a --fleet'],
    [['--fleet', '1,armada'], 1, 'no fleet "armada"'],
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
