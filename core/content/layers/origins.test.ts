import { expect, it } from 'vitest';
import { check, mod, overBase } from '../../../tests/support/content';
import { printTraced, trace } from './origins';

const MODS = [
  mod('base', {
    'parts.xml': '<weapon id="gun"/>',
    'ships/old.xml': `<ship id="old" name="A -- B &amp; &quot;C&quot;" cost="5">
      <hull shape="30,0 -20,18 -20,-18"/>
      <engine speed="140"/>
      <mount id="nose" weapon="gun"/>
    </ship>`,
    'new.xml': '<ship id="new" extends="old" unset="cost">\n<engine speed="150"/></ship>',
  }),
  overBase('fast', { 'p.xml': '<patch>\n\n<ship id="new"><engine speed="*=1.2"/></ship></patch>' }),
];

const { catalog, subjectOf, value } = check(...MODS);
const traced = trace(subjectOf('ship', 'base:new'), catalog);

it('a value knows the mod, file and line that set it, and all that it overrode', () => {
  expect(traced.children.find(({ tag }) => tag === 'engine').attributes).toEqual([
    {
      name: 'speed',
      text: '180',
      origins: [
        { mod: 'fast', path: 'p.xml', line: 3, written: '*=1.2', result: '180' },
        { mod: 'base', path: 'new.xml', line: 2, written: '150', result: '150' },
        { mod: 'base', path: 'ships/old.xml', line: 3, written: '140', result: '140' },
      ],
    },
  ]);
});

it('an unset value says who unset it', () => {
  expect(printTraced(traced, false, true)).toContain(
    'cost: 100 by base new.xml:1 (unset), over 5 by base ships/old.xml:1',
  );
});

it.each([false, true])('the printed definition reads back the same (origins: %s)', (withOrigins) => {
  const again = check(mod('base', `<weapon id="gun"/>${printTraced(traced, false, withOrigins)}`));
  expect(again.codes).toEqual([]);
  expect(again.value('new')).toEqual(value('new'));
});
