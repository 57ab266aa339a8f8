import fc from 'fast-check';
import { expect, it } from 'vitest';
import { changeElements, insertInRoot, newDocument, newElement, printAsUtf8, withValues } from './edit';
import { parseXml } from './parse';
import { attributeOf, printXml } from './tree';

const parse = (text) => parseXml('a.xml', text).document;

it('changes a value inside its own quotes and spacing', () => {
  const changed = changeElements(parse(`<a><b  x = '1' y="2"/></a>`), (each) =>
    each.name === 'b' ? withValues(each, { x: "it's", y: undefined, z: 3 }) : each,
  );
  expect(printXml(changed)).toBe(`<a><b  x = 'it&apos;s' z="3"/></a>`);
});

it('inserts with the indentation and line ends of the file', () => {
  const document = insertInRoot(parse('<a>\r\n\t<b/> <!-- note -->\r\n</a>'), 1, [newElement('c')]);
  expect(printXml(document)).toBe('<a>\r\n\t<b/> <!-- note -->\r\n\t<c/>\r\n</a>');
});

it('keeps the comment above a removed element', () => {
  const document = parse('<a>\n  <!-- note -->\n  <b/>\n  <c/>\n</a>');
  const changed = changeElements(document, (each) => (each.name === 'b' ? null : each));
  expect(printXml(changed)).toBe('<a>\n  <!-- note -->\n  <c/>\n</a>');
});

it('declares UTF-8 when it saves a file that declared something else', () => {
  expect(printAsUtf8(parse(`<?xml version="1.0" encoding='windows-1252'?><a/>`))).toContain("'UTF-8'");
});

it('reads back any text that it wrote', () => {
  const piece = fc.constantFrom('"', "'", '<', '&', ']]>', '--', '\n', '\r\n', '\t', '🚀', '=', ' ', '&amp;');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (name) => {
      const text = printXml(newDocument('a.xml', newElement('a', { name })));
      expect(attributeOf(parse(text).root, 'name').value).toBe(name);
    }),
    { seed: 1 },
  );
});
