import type { Explained } from './code';

const FLEET = { 'fleet/mod.xml': '<mod id="fleet"/>', 'fleet/ships.xml': '<ship id="scout"/>' };

const TWO_SCOUTS = {
  ...FLEET,
  'navy/mod.xml': '<mod id="navy"/>',
  'navy/ships.xml': '<ship id="scout"/>',
  'war/mod.xml': '<mod id="war"><requires mod="fleet"/><requires mod="navy"/></mod>',
};

const TWO_PATCHES = {
  ...FLEET,
  'cheap/mod.xml': '<mod id="cheap"><requires mod="fleet"/></mod>',
  'cheap/patch.xml': '<patch><ship id="scout" cost="50"/></patch>',
  'dear/mod.xml': '<mod id="dear"><requires mod="fleet"/></mod>',
  'dear/patch.xml': '<patch><ship id="scout" cost="200"/></patch>',
};

export const LAYERING_CODES = {
  'unknown-reference': {
    severity: 'error',
    explanation:
      'Nothing in reach has this id. It may be that of a weapon, a parent, the target of a patch, a child to change, or something in a scenario. A mod reaches its own definitions and those of the mods that it requires.',
    wrong: '<ship id="picket"/>\n<ship id="mk2" extends="pickett"/>',
    right: '<ship id="picket"/>\n<ship id="mk2" extends="picket"/>',
  },
  'ambiguous-reference': {
    severity: 'error',
    explanation: 'Two required mods define this id. Write the mod before it.',
    wrong: { ...TWO_SCOUTS, 'war/ships.xml': '<ship id="ace" extends="scout"/>' },
    right: { ...TWO_SCOUTS, 'war/ships.xml': '<ship id="ace" extends="navy:scout"/>' },
  },
  'missing-mod': {
    severity: 'error',
    explanation:
      'A required mod is not among the shipped mods, in your mods folder, or in a folder given with `--mods`.',
    wrong: { 'a/mod.xml': '<mod id="a"><requires mod="croe"/></mod>' },
    right: { 'a/mod.xml': '<mod id="a"><requires mod="core"/></mod>' },
  },
  'wrong-version': {
    severity: 'error',
    explanation:
      "The version of a required mod, or of Sandtable, is outside the range asked for. Ranges are as in npm's semver.",
    wrong: { 'a/mod.xml': '<mod id="a"><requires mod="core" version="^7.0"/></mod>' },
    right: { 'a/mod.xml': '<mod id="a"><requires mod="core" version="^1.0"/></mod>' },
  },
  'circular-requirement': {
    severity: 'error',
    explanation: 'Mods require each other, so none of them can load first.',
    wrong: {
      'a/mod.xml': '<mod id="a"><requires mod="b"/></mod>',
      'b/mod.xml': '<mod id="b"><requires mod="a"/></mod>',
    },
    right: { 'a/mod.xml': '<mod id="a"><requires mod="b"/></mod>', 'b/mod.xml': '<mod id="b"/>' },
  },
  'circular-extends': {
    severity: 'error',
    explanation: 'Definitions extend each other, so none of them can be built first.',
    wrong: '<ship id="a" extends="b"/>\n<ship id="b" extends="a"/>',
    right: '<ship id="a" extends="b"/>\n<ship id="b"/>',
  },
  'wrong-kind': {
    severity: 'error',
    explanation:
      'A patch is written with another element than its target, or a station or base extends a ship. In a scenario: a command ship belongs to another faction, or what should be a base is not one.',
    wrong: '<station id="fort"/>\n<patch><ship id="fort" cost="300"/></patch>',
    right: '<station id="fort"/>\n<patch><station id="fort" cost="300"/></patch>',
  },
  'nothing-underneath': {
    severity: 'error',
    explanation: 'A relative value changes a number that is not inherited and has no fixed default.',
    wrong: '<ship id="a"/>\n<ship id="b" extends="a"><hull radius="*=2"/></ship>',
    right: '<ship id="a"><hull radius="30"/></ship>\n<ship id="b" extends="a"><hull radius="*=2"/></ship>',
  },
  'abstract-use': {
    severity: 'error',
    explanation: 'A template is placed, fitted or listed. It can only be extended.',
    wrong: '<ship id="hull" abstract="true"/>\n<faction id="navy" roster="hull"/>',
    right:
      '<ship id="hull" abstract="true"/>\n<ship id="scout" extends="hull"/>\n<faction id="navy" roster="scout"/>',
  },
  'mod-conflict': {
    severity: 'warning',
    explanation:
      'Two mods, neither of which requires the other, give one attribute different values or replace one definition. The later in load order wins. Relative changes build on each other and do not conflict.',
    wrong: TWO_PATCHES,
    right: { ...TWO_PATCHES, 'dear/mod.xml': '<mod id="dear"><requires mod="cheap"/></mod>' },
  },
  'unused-definition': {
    severity: 'warning',
    explanation:
      'Nothing in the loaded mods uses this weapon, turret, ability or perk, or extends this template. A mod of parts for other mods can silence the code on its `<definitions>`.',
    wrong: '<weapon id="gun"/>',
    right: '<weapon id="gun"/>\n<ship id="a"><mount id="nose" weapon="gun"/></ship>',
  },
} satisfies Record<string, Explained>;
