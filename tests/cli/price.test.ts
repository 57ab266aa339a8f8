import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';
import { boatsMod } from '../support/priced-mod';

const TWIN = '<ship id="twin" name="Zwölf" extends="boat"\r\n\tcost="300"/>\r\n';
const inUtf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('finds the same price on any number of threads, fails a wrong cost for CI, and writes only the cost', () => {
  const cwd = folderWith(boatsMod('boats', inUtf16(TWIN)));
  const price = (line) =>
    sandtable(`balance --mods boats --price boats:twin --runs 40 --json ${line}`.split(' '), { cwd });
  const checked = price('--jobs 1 --tolerance 10%');
  expect(checked).toMatchObject({ status: 1, stderr: expect.stringContaining('boats:twin costs 300') });
  expect(price('--jobs 2 --write')).toMatchObject({ status: 0, stdout: checked.stdout });
  const [{ fair, verdict }] = JSON.parse(checked.stdout).prices;
  expect(verdict).toBe('too dear');
  expect(readFileSync(join(cwd, 'boats/more.xml'))).toEqual(inUtf16(TWIN.replace('300', fair)));
});
