import type { Explained } from './code';

export const FILE_CODES = {
  'malformed-xml': {
    severity: 'error',
    explanation: 'The file is not well-formed XML. Nothing in it loads, and the other files still do.',
    wrong: '<ship id="trader" name="Smith & Sons"/>',
    right: '<ship id="trader" name="Smith &amp; Sons"/>',
  },
  'wrong-encoding': {
    severity: 'error',
    explanation:
      'The file holds bytes that are not valid in its encoding, most often an accent saved in a legacy code page. Save it as UTF-8, or name the encoding in the XML declaration.',
    wrong: '<ship id="renee" name="Ren\uFFFDe"/>',
    right: '<ship id="renee" name="Renée"/>',
  },
  unreadable: {
    severity: 'error',
    explanation:
      'A file cannot be read, or a zip is damaged, has a password, or does not hold exactly one mod.',
    wrong: { 'raiders.zip': 'The first half of a download' },
    right: { 'raiders/mod.xml': '<mod id="raiders"/>' },
  },
  'not-checked': {
    severity: 'warning',
    explanation:
      'A folder of mods that `sandtable validate` was given holds definitions or a scenario outside any mod, or a mod that is more than one folder down. Nothing loads them.',
    wrong: { 'a/mod.xml': '<mod id="a"/>', 'b/ships.xml': '<ship id="scout"/>' },
    right: {
      'a/mod.xml': '<mod id="a"/>',
      'b/mod.xml': '<mod id="b"/>',
      'b/ships.xml': '<ship id="scout"/>',
    },
  },
  'left-out': {
    severity: 'warning',
    explanation:
      'Something in a mod is not loaded: its name starts with # or ~, it has another ending after .xml, or it is a link to something that is not loaded. Or a mod in your mods folder is not found, because it lies too deep or has no folder of its own.',
    wrong: { 'a/mod.xml': '<mod id="a"/>', 'a/ships.xml.txt': '<ship id="scout"/>' },
    right: { 'a/mod.xml': '<mod id="a"/>', 'a/ships.xml': '<ship id="scout"/>' },
  },
  'naev-file': {
    severity: 'error',
    explanation: 'The file is a ship or an outfit of the game Naev. `sandtable import naev` converts those.',
    wrong: {
      'a/mod.xml': '<mod id="a"/>',
      'a/scout.xml': '<ship name="Scout"><base_type>Scout</base_type></ship>',
    },
    right: { 'a/mod.xml': '<mod id="a"/>', 'a/scout.xml': '<ship id="scout" name="Scout"/>' },
  },
  'over-limit': {
    severity: 'error',
    explanation:
      'The input is past one of the limits, which the message names. Entity declarations are never allowed.',
    wrong: { 'a/mod.xml': '<!DOCTYPE mod [<!ENTITY me "Ada">]>\n<mod id="a" author="&me;"/>' },
    right: { 'a/mod.xml': '<mod id="a" author="Ada"/>' },
  },
  'newer-format': {
    severity: 'error',
    explanation: 'The file says that it is in a later format than this release reads.',
    wrong: { 'a/mod.xml': '<mod id="a" format="99"/>' },
    right: { 'a/mod.xml': '<mod id="a" format="1"/>' },
  },
  'outside-mod': {
    severity: 'error',
    explanation: "A picture's path, a link or a zip's entry leads out of the mod. It is not followed.",
    wrong: '<scenery id="wreck" image="../other/wreck.svg"/>',
    right: {
      'a/mod.xml': '<mod id="a"/>',
      'a/wreck.xml': '<scenery id="wreck" image="wreck.svg"/>',
      'a/wreck.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    },
  },
  'missing-asset': {
    severity: 'error',
    explanation:
      'The mod has no such picture. Paths start at the folder of `mod.xml`. Case and the kind of slash do not matter.',
    wrong: '<scenery id="wreck" image="art/wreck.svg"/>',
    right: {
      'a/mod.xml': '<mod id="a"/>',
      'a/wreck.xml': '<scenery id="wreck" image="art/wreck.svg"/>',
      'a/art/wreck.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    },
  },
  'unplayable-music': {
    severity: 'warning',
    explanation:
      'The file of a `<music>` is missing, cannot be read, or does not hold the audio that its name claims. Battles that use it still play.',
    wrong: {
      'a/mod.xml': '<mod id="a"/>',
      'a/march.xml': '<music id="march" file="march.ogg" ignore="unused-definition"/>',
      'a/march.ogg': '<html>Not found</html>',
    },
    right: {
      'a/mod.xml': '<mod id="a"><requires mod="core"/></mod>',
      'a/march.xml': '<music id="march" extends="line-of-battle" ignore="unused-definition"/>',
    },
  },
} satisfies Record<string, Explained>;
