import { describe, expect, it } from 'vitest';
import { battleOf, ship, station, unit } from '../../../tests/support/battle';
import { firingRange, fort } from '../../../tests/support/gunnery';
import { expectResumes } from '../../../tests/support/resuming';

const store = (recharge) => `<energy capacity="100" recharge="${recharge}"/>`;
const LASER = 'kind="beam" energy="2" reload="0.2"';
const lance = (energy) =>
  `<weapon id="lance" kind="beam" energy="${energy}" reload="${energy / 10}"/><turret id="lance" weapon="lance"/>`;

describe('energy', () => {
  it('is paid for each shot, so that a gun slows to the recharge', () => {
    const range = firingRange(fort('kind="beam" energy="25" reload="0.5"', store(5))).run(4);
    expect([range.shots(), range.reason()]).toEqual([[0, 15, 30, 45], 'noEnergy']);
    expect(range.run(12).shots().slice(4)).toEqual([150, 300, 450]);
  });

  it('is saved up for a whole burst', () => {
    const shots = firingRange(fort('kind="beam" energy="30" burst="3"', store(10)))
      .run(12)
      .shots();
    expect(shots).toEqual([0, 3, 6, 240, 243, 246]);
  });

  it.each([80, 100])('slows a cheap gun and one that takes %d alike', (energy) => {
    const parts = fort(LASER, `<mount id="lance" turret="lance"/>${store(10)}`) + lance(energy);
    const range = firingRange(parts).run(120);
    const share = (range.shots('lance').length * energy) / 1300;
    expect(share).toBeGreaterThan(0.38);
    expect(share).toBeLessThan(0.62);
    expect(range.shots().length * 2 + share * 1300).toBeGreaterThan(1150);
  });

  it('goes in turn to two guns that the store cannot both pay', () => {
    const mounts = '<mount id="lance" turret="gun"/>' + store(10);
    const range = firingRange(fort('kind="beam" energy="80"', mounts)).run(80);
    expect([range.shots().length, range.shots('lance').length].sort()).toEqual([5, 5]);
  });

  it('is left for an ability', () => {
    const zap =
      '<ability id="zap" range="900" energy="50" cooldown="20" chance="1"><inflict-damage/></ability>';
    const parts = fort(LASER, store(5)).replace('id="fort"', 'id="fort" abilities="zap"') + zap;
    const range = firingRange(parts).run(65);
    expect(range.events('ability')).toHaveLength(4);
    expect(range.shots().length).toBeGreaterThan(80);
  });

  it.each([
    ['cannot hold a shot', 'energy="101"', 0],
    ['has spent what does not recharge', 'energy="40"', 2],
  ])('leaves a ship unarmed that %s', (_, energy, shots) => {
    const parts = `<weapon id="gun" ${energy}/>${ship('boat', `${store(0)}<mount id="gun" weapon="gun"/>`)}`;
    const range = firingRange(parts, unit('scout red', 600), unit('boat blue')).run(4);
    expect([range.shots().length, range.reason()]).toEqual([shots, 'noEnergy']);
    expect(range.events('manoeuvre', { unit: 'blue', manoeuvre: 'retreat' })).toHaveLength(1);
  });

  it('sends a spent craft home, and out again', () => {
    const parts = `<weapon id="gun" energy="50"/>${ship('bomber', `${store(0)}<mount id="gun" weapon="gun"/>`)}
      ${station('dock', '<hangar id="bay" ship="bomber" stock="1" rearm="1"/>')}`;
    const range = firingRange(parts, unit('bastion red', 600), unit('dock blue')).run(40);
    expect(range.events('fire').length).toBeGreaterThan(3);
    expect(range.events('manoeuvre', { manoeuvre: 'retreat' })).toEqual([]);
  });

  it('is waited for without a stalemate', () => {
    const parts = fort('kind="beam" damage="50" energy="100"', store(1.25));
    expect(
      battleOf(unit('fort blue') + unit('buoy red', 500), parts)
        .run()
        .ending().outcome,
    ).toBe('victory');
  });

  it('limits the player too', () => {
    const range = firingRange(fort('energy="40"', store(0)))
      .man()
      .hold({ guns: true })
      .run(5);
    expect([range.shots(), range.reason()]).toEqual([[0, 30], 'noEnergy']);
  });

  it('survives a save', () =>
    expectResumes(firingRange(fort(LASER, '<mount id="lance" turret="lance"/>') + lance(80)).run(9), 9));
});
