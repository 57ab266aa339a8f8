import { expect, it } from 'vitest';
import { catalogOf, check, mod, overBase } from '../../../tests/support/content';
import { armed, GUN } from '../../../tests/support/odd-catalogs';
import { applyEdits } from '../../assist/scan';
import { planRename } from '../../assist/rename';
import { picksOfFleet, sortPicks } from '../../scenario/generators/saved-fleets';

const SHIPS = `${GUN}${armed('picket')}${armed('cutter')}<ship id="heir" extends="picket"/>
  <ship id="bare" extends="picket"><mount id="nose" remove="true"/></ship>
  <fit id="lancer" ship="picket"><mount id="nose" weapon="gun"/></fit><faction id="navy"/>`;
const fleet = (units) => `${SHIPS}<fleet id="line" faction="navy">${units}</fleet>`;

it.each([
  ['<unit type="picket" fit="lancer" count="3"/><unit type="heir" fit="lancer"/><unit type="cutter"/>', []],
  ['<unit type="piket"/>', [/no ship, station or base "piket".*"picket"/]],
  ['<unit type="picket" fit="lancr"/>', [/no fit "lancr".*"lancer"/]],
  ['<unit type="cutter" fit="lancer"/>', [/"lancer" is for "picket", not for "cutter"/]],
  ['<unit type="bare" fit="lancer"/>', [/does not apply to "bare".*nose/]],
  ['<unit type="picket" count="0"/>', [/count/]],
  ['<unit count="2"/>', [/type/]],
  ['<unit type="picket" count="30000"/><unit type="cutter" count="30000"/>', [/60000 ships.*limit.*50000/]],
])('a fleet of %s', (units, messages) => {
  expect(check(fleet(units)).messages).toEqual(messages.map((each) => expect.stringMatching(each)));
});

it('a fleet keeps its other ships when one has gone or is broken', () => {
  const { catalog, value } = check(
    fleet(`<unit type="gone:ghost" count="2"/><unit type="picket" count="3"/><unit type="wreck"/>
      <unit type="picket" fit="gone:fit"/><unit type="picket"/>`) + '<ship id="wreck" cost="x"/>',
  );
  const { squadrons, leftOut } = sortPicks(catalog, picksOfFleet(value('line')));
  expect(squadrons.map(({ ship, count }) => [ship.key, count])).toEqual([['test:picket', 4]]);
  expect(leftOut).toEqual([
    '2 ships left out: the ship "gone:ghost" is in no enabled mod.',
    '1 ship left out: the ship "test:wreck" cannot be used with the enabled mods.',
    '1 ship left out: the fit "gone:fit" is in no enabled mod.',
  ]);
});

it("another mod's patch makes no error of a fleet", () => {
  const base = mod('base', fleet('<unit type="heir" fit="lancer"/>'));
  const patch = overBase('old', '<patch><ship id="heir"><mount id="nose" remove="true"/></ship></patch>');
  expect(check(base, patch).messages).toEqual([]);
});

it.each(['picket', 'lancer', 'navy'])('a fleet follows the renaming of %s', (id) => {
  const text = `<definitions>${fleet('<unit type="picket" fit="lancer"/>')}</definitions>`;
  const source = { mod: 'test', file: '/test/a.xml', text };
  const corpus = { sources: [source], catalog: catalogOf(mod('test', { 'a.xml': text })) };
  const { changes } = planRename(corpus, 'test', source, text.indexOf(`id="${id}"`) + 4, 'new');
  expect(applyEdits(text, changes[0].edits)).toBe(text.replaceAll(`"${id}"`, '"new"'));
});
