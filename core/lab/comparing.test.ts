import { expect, it } from 'vitest';
import { commandLine, repeatOf } from './command';
import { assertSameScenario } from './comparing';

const NO_NAME = 'Untitled battle';
const study = (title, file, type = 'a:boat') => ({
  title,
  file,
  fingerprint: `${file} ${type}`,
  series: [{ names: [[type], ['gun']] }],
});

it.each([
  ['one file whose ships have all changed', study('Duel', 'a.xml'), study('Duel', 'a.xml', 'a:raft'), true],
  ['a file without a name, edited', study(NO_NAME, 'a.xml'), study(NO_NAME, 'a.xml', 'a:raft'), true],
  ['one without a name, and its old study', study(NO_NAME), study(NO_NAME, 'a.xml'), true],
  ['two files without a name', study(NO_NAME, 'a.xml'), study(NO_NAME, 'b.xml'), false],
  ['namesakes in two mods', study('Duel', 'a/duel.xml'), study('Duel', 'b/duel.xml', 'b:boat'), false],
  ['a file that was generated again', study('Raid', 'a.xml'), study('Siege', 'a.xml'), false],
])('tells whether it is the same scenario: %s', (_, before, after, isSame) => {
  const compare = expect(() => assertSameScenario(before, after));
  (isSame ? compare.not : compare).toThrow('another scenario');
});

it('quotes for PowerShell too', () => {
  const words = ['--with', "C:\\O'Neil’s $mods", 'a,b', '@x', ''];
  expect(commandLine({ shell: 'powershell', words })).toBe("--with 'C:\\O''Neil’’s $mods' 'a,b' '@x' ''");
});

it('does not claim that a command gives just the runs of a study with gaps', () => {
  const series = [{ runs: [{ seed: 3 }, { seed: 6 }] }];
  expect(repeatOf({ call: { shell: 'posix', words: ['a.xml'] }, series })).toEqual({
    command: 'sandtable balance a.xml --runs 4 --first-seed 3',
    isExact: false,
  });
});
