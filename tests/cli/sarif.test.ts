import { expect, test } from 'vitest';
import { sarifOf } from '../../cli/sarif';
import { CODES } from '../../core/codes';

test('every rule has the three texts that GitHub asks for, within its limit', () => {
  const diagnostics = Object.keys(CODES).map((code) => ({
    code,
    file: 'a.xml',
    line: 1,
    column: 1,
    message: '',
  }));
  const { rules } = sarifOf(diagnostics).runs[0].tool.driver;
  const text = { text: expect.stringMatching(/^.{9,1024}$/) };
  expect(rules).toMatchObject(
    diagnostics.map(() => ({ shortDescription: text, fullDescription: text, help: text })),
  );
  expect(rules.find(({ id }) => id === 'malformed-xml').shortDescription.text).toBe(
    'The file is not well-formed XML.',
  );
});
