import { expect, it } from 'vitest';
import { catalogOf } from '../../../tests/support/content';
import { armed, GUN } from '../../../tests/support/odd-catalogs';
import { fightingHulls, listingOf, narrowed } from './listing';
import { NO_FILTER } from './picker-store';

const catalog = catalogOf(`${GUN}<weapon id="lamp" damage="0"/>
  ${armed('sloop', 'cost="200" class="frigate"', '<engine speed="90"/>')}
  ${armed('gig', 'cost="50" class="fighter"', '<engine speed="200"/>')}
  ${armed('junk', 'name="Jönk" cost="80" class="frigate"', '<engine speed="120"/><shield capacity="100"/>')}
  <ship id="barge" cost="10"><engine speed="60"/><mount id="nose" weapon="lamp"/></ship><ship id="raft"/>
  <fit id="decoy" ship="barge"><mount id="nose" weapon="gun"/></fit>
  <faction id="navy" roster="sloop gig"/><faction id="pirates" roster="junk"/>`);

it.each([
  [{}, undefined, 'gig sloop junk barge'],
  [{}, 'test:pirates', 'junk gig sloop barge'],
  [{ order: 'Cost' }, 'test:pirates', 'gig junk sloop barge'],
  [{ order: 'Speed' }, undefined, 'gig junk sloop barge'],
  [{ group: 'test:navy', className: 'frigate' }, undefined, 'sloop'],
  [{ typed: 'JONK' }, undefined, 'junk'],
  [{ typed: 'shield frigate' }, undefined, 'junk'],
  [{ typed: 'decoy' }, undefined, 'barge'],
])('the filter %j, with %s first, lists %s', (filter, first, ids) => {
  const hulls = narrowed(listingOf(catalog, fightingHulls(catalog)), { ...NO_FILTER, ...filter }, first);
  expect(hulls.map(({ stock }) => stock.entry.id).join(' ')).toBe(ids);
});
