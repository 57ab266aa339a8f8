import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ordered, ship, station, TOUGH, unit } from '../../../../tests/support/battle';
import { expectResumes } from '../../../../tests/support/resuming';
import { hullOfUnit } from '../../battle';

const PARTS = `
  <weapon id="pin" kind="beam" damage="1" range="1000"/>
  <turret id="pin" weapon="pin" turn-rate="3600"/>
  <weapon id="far" range="4000"/>
  <turret id="flak" weapon="pin" role="point-defense" turn-rate="360"/>
  <ship id="giant"><hull radius="80"/><engine speed="60"/>${TOUGH}<mount id="gun" turret="pin"/></ship>
  ${ship('brawler', `${TOUGH}<mount id="gun" turret="pin"/><tactics range="200"/>`, 'speed="60"')}
  ${station('wall', TOUGH)}`;
const armed = (tactics) => ship('it', `${TOUGH}<mount id="gun" turret="pin"/><tactics ${tactics}/>`);
const unarmed = (tactics) => ship('it', `${TOUGH}<tactics ${tactics}/>`);
const retreats = (watched) => watched.events('manoeuvre', { unit: 'blue', manoeuvre: 'retreat' }).length > 0;

describe('a written role', () => {
  it('artillery keeps its distance from a slower enemy that catches a ship of the line', () => {
    const gapWith = (role) =>
      battleOf(unit('it blue') + unit('brawler red', 1500), PARTS + armed(`role="${role}"`))
        .run(60)
        .distance('blue', 'red');
    expect(gapWith('artillery')).toBeGreaterThan(600);
    expect(gapWith('line')).toBeLessThan(400);
  });

  const ESCORT =
    unit('it blue', -400, 300) + ordered('giant blue giant', 0, 0, '<hold/>') + unit('wall red', 5000);

  it('a screen stays by a large friend, on the side of the threat', () => {
    const watched = battleOf(
      ESCORT,
      PARTS +
        armed('role="screen"') +
        '<patch><station id="wall"><mount id="gun" turret="pin"/></station></patch>',
    );
    expectResumes(watched.run(5), 20);
    expect(watched.unit('blue').x).toBeGreaterThan(250);
    expect(watched.distance('blue', 'giant')).toBeLessThan(450);
  });

  it('a screen goes to find the fight before the battle becomes a stalemate', () => {
    const watched = battleOf(ESCORT, PARTS + armed('role="screen"')).run(90);
    expect(watched.events('hit', { unit: 'blue' })).not.toEqual([]);
  });

  it('support follows the fleet unarmed, behind it, and runs once it is alone', () => {
    const field = unit('it blue', -300) + unit('brawler red', 2500);
    const watched = battleOf(field + unit('giant blue giant'), PARTS + unarmed('role="support"')).run(25);
    expect(retreats(watched)).toBe(false);
    expect(watched.distance('blue', 'giant')).toBeLessThan(500);
    expect(watched.distance('blue', 'red')).toBeGreaterThan(watched.distance('giant', 'red'));
    expect(retreats(battleOf(field, PARTS + unarmed('role="support"')).run(25))).toBe(true);
    expect(retreats(battleOf(field + unit('giant blue giant'), PARTS + unarmed('')).run(25))).toBe(true);
  });

  it('strike passes a small ship by, and makes runs at a large one', () => {
    const field =
      unit('it blue') +
      ordered('brawler red', 800, 500, '<hold/>') +
      ordered('giant red giant', 2000, 0, '<hold/>');
    const watched = battleOf(field, PARTS + armed('role="strike"')).run(40);
    expect(watched.events('target', { unit: 'blue', mount: undefined }).map(({ target }) => target)).toEqual([
      'giant',
    ]);
    expect(watched.battle.units.breakUntil[0]).toBeGreaterThan(0);
  });
});

it.each([
  ['support', 'corvette', ''],
  ['support', 'carrier', '<mount id="gun" turret="pin"/>'],
  ['strike', 'bomber', '<mount id="gun" turret="pin"/>'],
  ['screen', 'fighter', '<mount id="gun" turret="pin"/>'],
  ['screen', 'frigate', '<mount id="gun" turret="flak"/>'],
  ['artillery', 'frigate', '<mount id="gun" weapon="far"/>'],
  ['line', 'frigate', '<mount id="gun" turret="pin"/>'],
])('the role %s follows from a %s with %s, and is not a written one', (role, kind, inside) => {
  const { battle } = battleOf(
    unit('it blue') + lasting(1),
    `${PARTS}<ship id="it" class="${kind}">${inside}</ship>`,
  );
  expect(hullOfUnit(battle, 0)).toMatchObject({ role, writtenRole: undefined });
});

describe('retreats="false"', () => {
  const stays = (type, children = '') =>
    !retreats(battleOf(unit('it blue', 0, 0, '', children) + unit('brawler red', 1200), PARTS + type).run(5));

  it('keeps an unarmed ship where it is', () => {
    expect([stays(unarmed('retreats="false"')), stays(unarmed(''))]).toEqual([true, false]);
  });

  it('keeps a beaten ship in the fight', () => {
    const hurt = '<damage amount="9e8"/>';
    const beaten = 'surrender-below="0.5" ignore="idle-tactics"';
    expect([stays(armed(`${beaten} retreats="false"`), hurt), stays(armed(beaten), hurt)]).toEqual([
      true,
      false,
    ]);
  });
});
