import { expect, it } from 'vitest';
import { battleOf, ship, unit } from '../../tests/support/battle';

const DEFINITIONS = `
  <perk id="burn"/><perk id="unused"/>
  <ability id="torch"><add-perk perk="burn"/></ability>
  <item id="shells" ammunition="sting"/>
  ${ship('wasp', '<mount id="gun" turret="ray"/>').replace('id="wasp"', 'id="wasp" abilities="torch"')}
  ${ship('hive', '<hangar id="bay" ship="wasp"/>')}`;

it('a battle carries what its units refer to, however indirectly, and nothing else', () => {
  const hive = unit('hive blue', 0, 0, '', '<cargo item="shells" amount="1"/>');
  const { setup } = battleOf(hive + unit('buoy red', 900), DEFINITIONS).battle;
  const kinds = ['ships', 'turrets', 'weapons', 'abilities', 'perks', 'items', 'scenery'];
  expect(kinds.map((kind) => Object.keys(setup[kind]).sort().join(' '))).toEqual([
    'test:buoy test:hive test:wasp',
    'test:ray',
    'test:ray',
    'test:torch',
    'test:burn',
    'test:shells',
    '',
  ]);
});
