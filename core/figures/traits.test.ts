import { expect, test } from 'vitest';
import { catalogOf } from '../../tests/support/content';
import { definitionOf } from '../content/catalog';
import { gunsOn } from './fire';
import { gunTraits, shipTraits } from './traits';

const catalog = catalogOf(`
  <perk id="emp" name="Stun" harmful="true"/>
  <ability id="brace" name="Brace"><defend/></ability>
  <weapon id="gun"/>
  <weapon id="lance" kind="beam" pierce="3" charge="2" min-range="400" energy="20" perk="emp" perk-chance="0.3"/>
  <weapon id="limpet" kind="mine" blast-radius="150" fuse="100" ammo="1"/>
  <ship id="plain"><mount id="a" weapon="gun"/></ship>
  <ship id="odd" abilities="brace">
    <shield capacity="100" facing="-180" arc="90"/>
    <mount id="a" weapon="lance"/><mount id="b" weapon="lance"/><mount id="c" weapon="limpet"/>
  </ship>`);
const [plain, odd] = ['plain', 'odd'].map((id) => definitionOf(catalog, 'ship', `test:${id}`));

test('a gun tells only what is special about it', () => {
  const [gun, lance, , limpet] = [plain, odd].flatMap((type) => gunsOn(catalog, type));
  expect(gunTraits(catalog, gun)).toEqual([]);
  expect(gunTraits(catalog, lance)).toEqual([
    'Beam',
    'Pierces 3 hulls',
    'Stun on 30% of hits',
    'Winds up for 2 s',
    'Cannot fire within 400 m',
    '20 energy a shot',
  ]);
  expect(gunTraits(catalog, limpet)).toEqual([
    'Lays mines, which last 60 s',
    'Blast of 150 m',
    'Only 1 shot',
  ]);
});

test('a ship tells each trait once', () => {
  expect(shipTraits(catalog, plain)).toEqual([]);
  expect(shipTraits(catalog, odd)).toEqual([
    'Brace',
    'Lays mines',
    'Pierces hulls',
    'Rear shield',
    'Stun',
    'Beams',
  ]);
});
