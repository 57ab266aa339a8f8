import { describe, expect, it } from 'vitest';
import { battleOf, ordered, ship, station, TOUGH, unit } from '../../../../tests/support/battle';
import { expectResumes } from '../../../../tests/support/resuming';

const PARTS = `
  <weapon id="pin" kind="beam" damage="1" range="1000"/>
  <turret id="pin" weapon="pin" turn-rate="3600"/>
  <turret id="flak" weapon="pin" role="point-defense" turn-rate="3600"/>
  <weapon id="far" kind="beam" damage="5" range="3000"/>
  <turret id="far" weapon="far" turn-rate="3600"/>
  <perk id="healing" repair-per-second="50"/>
  <ability id="mend" range="200" cooldown="2" chance="1"><add-stat amount="200"/></ability>
  <ability id="heal" range="200" cooldown="2" chance="1"><add-perk perk="healing"/></ability>
  <ability id="patch" range="0"><add-stat amount="200"/></ability>
  <ship id="giant"><hull radius="80"/><engine speed="40"/><section health="5000"/><mount id="gun" turret="pin"/></ship>
  <ship id="dart" class="fighter">${TOUGH}<mount id="gun" turret="pin"/></ship>
  ${ship('brawler', `${TOUGH}<mount id="gun" turret="pin"/><tactics range="200"/>`, 'speed="50"')}
  ${station('fort', `${TOUGH}<mount id="gun" turret="pin"/>`)}`;
const shipWith = (attributes, inside = '') =>
  `${PARTS}<ship id="it" ${attributes}><engine speed="140" acceleration="60" turn-rate="90"/>${TOUGH}${inside}</ship>`;
const retreats = (watched) => watched.events('manoeuvre', { unit: 'blue', manoeuvre: 'retreat' }).length > 0;

describe('an unarmed ship', () => {
  const FLEET =
    unit('it blue', -300) +
    ordered('giant blue whole', 0, 0, '<hold/>') +
    unit('giant blue hurt', 0, 1800, '', '<damage amount="4000"/><orders><hold/></orders>') +
    unit('fort red', 2000);

  it.each(['mend', 'heal'])('that can %s stays with the fleet, and goes to a hurt friend', (ability) => {
    const watched = battleOf(FLEET, shipWith(`class="fighter" abilities="${ability}"`));
    expectResumes(watched.run(5), 10);
    expect(retreats(watched.run(45))).toBe(false);
    expect(watched.stat('hurt', 'hull')).toBeGreaterThan(2400);
  });

  it('that can mend stays with a carrier, and flees once it is alone', () => {
    const carrier = `<ship id="deck" class="carrier">${TOUGH}<hangar id="bay" ship="dart"/></ship>`;
    const parts = shipWith('abilities="mend"') + carrier;
    const field = unit('it blue') + unit('fort red', 2000);
    const flees = (friend) => retreats(battleOf(field + friend, parts).run(2));
    expect([flees(unit('deck blue deck', -400)), flees('')]).toEqual([false, true]);
  });

  it.each([
    ['is a hauler', 'class="transport" abilities="mend"', '<hull cargo="400"/>'],
    ['can mend only itself', 'class="fighter" abilities="patch"', ''],
  ])('flees if it %s', (_, attributes, inside) => {
    expect(retreats(battleOf(FLEET, shipWith(attributes, inside)).run(2))).toBe(true);
  });
});

describe('a role that is not written', () => {
  const gapWith = (attributes, inside) =>
    battleOf(unit('it blue') + unit('brawler red', 2200), shipWith(attributes, inside))
      .run(50)
      .distance('blue', 'red');
  const LONG = '<mount id="gun" turret="far"/><mount id="aft" turret="pin"/>';
  const DECK = '<mount id="gun" turret="flak"/><hangar id="bay" ship="dart" stock="4" max-active="1"/>';

  it('keeps artillery and carriers at a distance, unless they are built or told to close in', () => {
    expect(gapWith('', LONG)).toBeGreaterThan(1800);
    expect(gapWith('class="carrier"', DECK)).toBeGreaterThan(1400);
    expect(gapWith('class="carrier"', DECK.replace('flak', 'pin'))).toBeLessThan(1000);
    expect(gapWith('', `${LONG}<tactics range="400"/>`)).toBeLessThan(600);
    expect(gapWith('class="carrier"', `${DECK}<tactics range="400"/>`)).toBeLessThan(700);
  });

  it('sends artillery in with a ship of the line, unless the role is written', () => {
    const field = unit('it blue') + unit('brawler blue line', 300, 300) + unit('fort red', 2800);
    const gapBeside = (inside) => battleOf(field, shipWith('', inside)).run(30).distance('blue', 'red');
    expect(gapBeside(LONG)).toBeLessThan(1200);
    expect(gapBeside(`${LONG}<tactics role="artillery"/>`)).toBeGreaterThan(2200);
  });

  /** The widest angle, in degrees, between the screen and the threat as the ward sees them. */
  function widestAngle(watched, seconds) {
    const bearing = (id) => {
      const [ward, { x, y }] = [watched.unit('ward'), watched.unit(id)];
      return Math.atan2(y - ward.y, x - ward.x);
    };
    let least = 1;
    watched.run(seconds, () => (least = Math.min(least, Math.cos(bearing('blue') - bearing('red')))));
    return (Math.acos(least) * 180) / Math.PI;
  }
  const ESCORT = shipWith('', '<hull radius="20"/><mount id="gun" turret="flak"/>');

  it('keeps a screen between its ward and the threat, before the fight and in it', () => {
    const watched = battleOf(
      unit('it blue', -300, 300) + unit('giant blue ward') + unit('fort red', 2500),
      ESCORT,
    );
    expect(widestAngle(watched.run(20), 60)).toBeLessThan(45);
    expect(watched.distance('blue', 'ward')).toBeLessThan(750);
    expect(watched.events('hit', { unit: 'blue' })).not.toEqual([]);
  });

  it('does so under an order to guard', () => {
    const field =
      ordered('it blue', -400, 300, '<guard target="ward"/>') +
      ordered('giant blue ward', 0, 0, '<hold/>') +
      ordered('brawler red', 2500, 0, '<move x="700" y="0"/><hold/>');
    const watched = battleOf(field, ESCORT).run(15);
    expect(widestAngle(watched, 50)).toBeLessThan(45);
    expect(watched.events('hit', { unit: 'blue' })).not.toEqual([]);
    expectResumes(watched, 3);
  });

  it('lets fighters attack, and the escorts of a ship that stays behind', () => {
    const field = unit('dart blue dart', -300) + unit('it blue', 0, 300) + unit('fort red', 3000);
    const hits = (ward, id) =>
      battleOf(field + ward, ESCORT)
        .run(25)
        .events('hit', { unit: id }).length;
    expect(hits(unit('giant blue ward'), 'dart')).toBeGreaterThan(0);
    expect(hits(ordered('giant blue ward', 0, 0, '<hold/>'), 'blue')).toBeGreaterThan(0);
  });
});
