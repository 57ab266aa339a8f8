import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ordered, ship, station, TOUGH, unit } from '../../../tests/support/battle';
import { expectResumes } from '../../../tests/support/resuming';

const partsWith = (effect, cooldown = 20) => `
  <perk id="stun" duration="3" harmful="true" stuns="true"/>
  <ability id="blow" range="800" cooldown="${cooldown}" chance="1">${effect}</ability>
  <weapon id="pop" damage="1" range="100"/>
  <weapon id="boom" damage="50" range="100"/>
  <station id="user" abilities="blow">${TOUGH}<mount id="gun" weapon="sting"/></station>
  ${station('gnat', '<section health="60"/><mount id="gun" weapon="pop"/>')}
  ${ship('giant', `${TOUGH}<mount id="gun" weapon="boom"/>`)}`;
const BLAST = '<inflict-damage amount="500"/>';
const NEAR = unit('gnat red gnat', 300) + lasting(100);
const uses = (watched) => watched.events('ability').map(({ target, t }) => [target, Math.floor(t)]);
const holding = (x) => ordered('giant red giant', x, 0, '<hold/>');

describe('a strong ability', () => {
  it.each([BLAST, '<add-perk perk="stun"/>'])('with %s goes to the large ship in range', (effect) => {
    expect(uses(battleOf(unit('user blue') + NEAR + holding(-700), partsWith(effect)).run(1))).toEqual([
      ['giant', 0],
    ]);
  });

  it('is kept for a large ship that is coming, across a save', () => {
    const watched = battleOf(unit('user blue') + NEAR + unit('giant red giant', -1800), partsWith(BLAST));
    expectResumes(watched.run(3), 15);
    expect(uses(watched).map(([target]) => target)).toEqual(['giant']);
  });

  it('is used on a small one when nothing better can come in time', () => {
    const usesWith = (other, cooldown) =>
      uses(battleOf(unit('user blue') + NEAR + other, partsWith(BLAST, cooldown)).run(1));
    expect([usesWith(''), usesWith(holding(-9000)), usesWith(holding(-1800), 2)]).toEqual(
      Array(3).fill([['gnat', 0]]),
    );
  });

  it('is used in the end when the large ship does not come', () => {
    expect(uses(battleOf(unit('user blue') + NEAR + holding(-1800), partsWith(BLAST)).run(30))).toEqual([
      ['gnat', 20],
    ]);
  });

  it('is used on what the ship is ordered to attack', () => {
    const field = ordered('user blue', 0, 0, '<attack target="gnat"/>') + NEAR + holding(-700);
    expect(uses(battleOf(field, partsWith(BLAST)).run(1))).toEqual([['gnat', 0]]);
  });
});

it('a weak ability is used on whatever is nearest', () => {
  const parts = partsWith('<inflict-damage amount="40"/>');
  expect(uses(battleOf(unit('user blue') + NEAR + holding(-700), parts).run(1))).toEqual([['gnat', 0]]);
});
