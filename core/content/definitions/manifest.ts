import type * as z from 'zod';
import { element, id, many, text, version, versionRange, whole } from '../fields/declare';

/** The version of the XML format that this release reads and writes. */
export const XML_FORMAT = 1;

export const formatField = whole(1, 1_000_000).default(XML_FORMAT).describe('The version of the XML format.');

export const requirement = element('requires', 'A mod whose definitions this file uses.', {
  mod: id.describe("That mod's id."),
  version: versionRange.optional().describe('The versions that will do, such as `^1.0`.'),
});

export const manifest = element('mod', 'The root of `mod.xml`, which makes a folder a mod.', {
  id: id.describe('The name by which scenarios and other mods require it.'),
  name: text.optional().describe('The name that players see.'),
  version: version.default('1.0.0').describe('Its own version.'),
  format: formatField,
  author: text.optional().describe('Who made it.'),
  license: text.optional().describe('The terms on which it is shared.'),
  description: text.optional().describe('A line or two about it.'),
  sandtable: versionRange.optional().describe('The releases of Sandtable that it works with.'),
  requires: many(requirement),
});

export type Manifest = z.infer<typeof manifest>;
export type Requirement = z.infer<typeof requirement>;
