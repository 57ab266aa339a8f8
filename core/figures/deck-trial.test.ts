import { expect, test } from 'vitest';
import { battleOf, lasting, station, unit } from '../../tests/support/battle';
import { deck } from '../../tests/support/decks';
import { tryDeck } from './deck-trial';

const GUN =
  '<weapon id="quick" damage="0" reload="0.05"/><turret id="quick" weapon="quick" turn-rate="3600"/>';
const POSTS = '<post mark="S" kind="supply" crew="8"/><post mark="G" mount="gun" load="2" magazine="40"/>';

function tried(rows) {
  const fort = station('fort', `<mount id="gun" turret="quick"/>${deck(rows, POSTS)}`);
  const played = battleOf(unit('fort blue') + unit('bastion red', 500) + lasting(1000), GUN + fort);
  const { setup } = played.battle;
  return { played, trial: tryDeck(setup.ships['test:fort'], setup) };
}

test('a trial gives the rate of fire that a battle does', () => {
  const { played, trial } = tried('S........G');
  const [{ rate, best }] = trial.guns;
  expect(best).toBe(20);
  expect(rate / (played.run(300).events('fire').length / 300)).toBeCloseTo(1, 1);
});

test('time is lost in corridors, and less of it with a second lane', () => {
  const lost = (rows) => tried(rows).trial.lost.reduce((a, b) => a + b);
  const { trial } = tried('S........G ##########');
  expect(trial.traffic.map((seconds) => seconds > 0)).toEqual(trial.traffic.map((_, cell) => cell < 10));
  expect([trial.lost[0], trial.lost[9]]).toEqual([0, 0]);
  expect(lost('S........G S........G')).toBeLessThan(lost('S........G') * 0.7);
});
