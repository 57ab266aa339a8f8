import { expect, it } from 'vitest';
import { check, mod } from '../../../tests/support/content';
import { armed, GUN } from '../../../tests/support/odd-catalogs';
import { warshipsOf } from './rosters';
import { soundPartOf } from './sound-mods';

it('fields nothing from a mod with an error, or from one that requires it', () => {
  const { catalog, leftOut } = soundPartOf(
    check(
      mod('navy', GUN + armed('cutter')),
      mod('navy-two', GUN + armed('sloop') + armed('wreck', 'cost="much"')),
      mod('heir', armed('ketch'), ['navy-two']),
    ),
  );
  expect(leftOut).toEqual(['navy-two', 'heir']);
  expect(warshipsOf(catalog).map(({ entry }) => entry.id)).toEqual(['cutter']);
});
