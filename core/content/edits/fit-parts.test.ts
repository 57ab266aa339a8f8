import { expect, test } from 'vitest';
import { catalogOf } from '../../../tests/support/content';
import { YARD } from '../../../tests/support/fits';
import { parseXml } from '../../xml/parse';
import { printElement } from '../../xml/tree';
import { scopeOf } from '../scope';
import { writeAsTyped } from './attributes';
import { removeChild, renameChild } from './children';
import { editedDefinitionOf } from './subject';

const catalog = catalogOf(YARD);
const FIT = '<fit id="a" ship="picket"><mount id="fore" weapon="flak"/><mount id="aft"/></fit>';
const FORE = [{ tag: 'mount', id: 'fore' }];

function edited(xml, change) {
  const { root } = parseXml('a.xml', xml).document;
  return printElement(change(editedDefinitionOf(root, undefined, catalog, scopeOf(catalog, 'test')), root));
}

test("a fit's mount is removed, or pointed at another of the ship's", () => {
  expect(edited(FIT, (subject, root) => removeChild(subject, root, FORE))).toBe(
    '<fit id="a" ship="picket"><mount id="aft"/></fit>',
  );
  expect(edited(FIT, (subject, root) => renameChild(subject, root, FORE, 'top'))).toBe(
    FIT.replace('fore', 'top'),
  );
});

test("an upgrade's section without an id is told from one that has one", () => {
  const xml = '<upgrade id="a"><section id="main" armor="5"/><section armor="*=2"/></upgrade>';
  const write = (subject, root) => writeAsTyped(subject, root, [{ tag: 'section', id: '' }], 'armor', '*=3');
  expect(edited(xml, write)).toBe(xml.replace('*=2', '*=3'));
});
