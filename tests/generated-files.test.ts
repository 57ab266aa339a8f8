import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseXml } from '../core/xml/parse';
import { generatedFiles } from '../scripts/generated-files';

it.each(Object.entries(generatedFiles()))('%s is what npm run generate writes', (file, text) => {
  expect(readFileSync(file, 'utf8')).toBe(text);
});

const shipped = readdirSync('mods', { recursive: true })
  .filter((file) => file.endsWith('.xml'))
  .map((file) => join('mods', file));

it.each(shipped)('xmllint accepts %s', (file) => {
  const { name } = parseXml(file, readFileSync(file, 'utf8')).document.root;
  const schema = `schemas/${['mod', 'scenario'].includes(name) ? name : 'definitions'}.xsd`;
  expect(spawnSync('xmllint', ['--noout', '--schema', schema, file]).stderr.toString()).toBe(
    `${file} validates\n`,
  );
});
