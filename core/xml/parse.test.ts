import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fullMessage } from './diagnostic';
import { parseXml } from './parse';
import { attributeOf, printXml, textOf } from './tree';

const AWKWARD = [
  '<?xml version="1.0"?>\r\n<!-- a <b> & c -->\r\n<a  x = \'1 > 0\' y="&lt;&#233;&#x1F680;">',
  '\t<b/><![CDATA[<c/>]]><?pi <d/> ?>\r<B z="/>"  ></B >é🚀\n</a>\n<!-- end -->',
].join('');

describe('parseXml', () => {
  it('keeps every character', () => {
    expect(printXml(parseXml('a.xml', AWKWARD).document)).toBe(AWKWARD);
  });

  it('decodes values and text, and lowers names', () => {
    const { root } = parseXml('a.xml', AWKWARD).document;
    expect(root.attributes.map(({ value }) => value)).toEqual(['1 > 0', '<é🚀']);
    expect(root.children.map(({ name }) => name)).toEqual(['b', 'b']);
    expect(attributeOf(root.children[1], 'z').value).toBe('/>');
    expect(textOf(root)).toBe('<c/>é🚀');
  });

  it('accepts a blank line before the declaration', () => {
    expect(parseXml('a.xml', '\n<?xml version="1.0"?><a/>').document.root.name).toBe('a');
  });

  it.each([
    ['<a>\n<b name="Smith & Sons"/>\n</a>', 2, 16, /write it as &amp;/],
    ['<a>\n<b name="x&nbsp;y"/></a>', 2, 11, /no entity &nbsp;/],
    ['<a x="1"\r\n   x="2"/>', 2, 4, /x is given twice/],
    ['<a>\r  <b>\r</a>', 2, 3, /<b> is never closed/],
    ['<a>\n  <b/>', 1, 1, /<a> is never closed/],
    ['<a>\n</b></a>', 2, 1, /<\/b> closes nothing/],
    ['<a/>\n<b/>', 2, 1, /only one root/],
    ['<a x=“1”/>', 1, 6, /straight quotes/],
    ['<a x="1>\n<b/></a>', 2, 1, /missing quote/],
    ['<a>\n<<<<<<< HEAD\n<b/>\n=======\n>>>>>>> topic\n</a>', 2, 1, /merge conflict/],
    ['<a x="1"\n<<<<<<< HEAD\n y="1"\n=======\n>>>>>>> topic\n/>', 2, 1, /merge conflict/],
    ['<a><!-- b -- c --></a>', 1, 11, /comment cannot hold --/],
    ['', 1, 1, /holds no element/],
    ['<a name="Ren\uFFFD"/>', 1, 13, /encoding/],
    ['<!DOCTYPE a [<!ENTITY b "c">]><a/>', 1, 14, /entity declarations/],
    ['<a>'.repeat(100_000), 1, 193, /limit of 64 levels/],
  ])('points at fault %#', (text, line, column, message) => {
    const { fault } = parseXml('a.xml', text);
    expect(fault).toMatchObject({ line, column });
    expect(fullMessage(fault)).toMatch(message);
  });

  it('gives the text back or a fault, whatever is done to a file', () => {
    const damage = fc.tuple(
      fc.nat(AWKWARD.length),
      fc.nat(6),
      fc.constantFrom('', '<', '>', '"', "'", '&', '/', '--', ']]>', '<e>', '</a>', ' ', '\0', '='),
    );
    fc.assert(
      fc.property(fc.array(damage, { maxLength: 3 }), (damages) => {
        const text = damages.reduce((t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut), AWKWARD);
        const { document, fault } = parseXml('a.xml', text);
        if (document) expect(printXml(document)).toBe(text);
        else expect(fault.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
