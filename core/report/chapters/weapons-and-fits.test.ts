import { expect, it } from 'vitest';
import { battleOf, lasting, ship, SIDES, TOUGH, unit } from '../../../tests/support/battle';
import { SHOWCASE } from '../../../tests/support/showcase';
import { Chronicler } from '../chronicle/chronicler';
import { plain } from '../document';
import { REPORT_FORMS } from '../output/forms';
import { reportOf } from '../report';
import { playersLessons } from '../sentences/lessons';
import { summarise } from '../summary/summary';

const FITS = `<class id="galley" like="frigate"/>
  ${ship('trireme', `${TOUGH}<mount id="gun" turret="plain"/>`).replace('">', '" name="Trireme" class="galley" cost="100">')}
  <fit id="bomber" name="Heavy &lt;b&gt;" ship="trireme"><mount id="gun" turret="bomb"/></fit>`;

function play(chronicler, seconds) {
  while (!chronicler.battle.state.result && chronicler.battle.state.tick < seconds * 30) chronicler.step();
  return chronicler;
}

const played = (units, seconds, sides = SIDES) =>
  play(new Chronicler(battleOf(units + lasting(60), SHOWCASE + FITS, { sides }).battle), seconds);

/** The rows of the table under a heading, each as its cells by their heads. */
function table(chronicler, heading) {
  const blocks = reportOf(chronicler).chapters.flatMap((chapter) => chapter.blocks);
  const { head, rows } = blocks[
    blocks.findIndex(({ line }: never) => line && plain(line) === heading) + 1
  ] as never as { head; rows };
  return rows.map((row) => Object.fromEntries(head.map((name, i) => [name, plain(row[i])])));
}

const RESULTS = 'What each weapon did to ships';
const PAIR = unit('bastion red a', 400) + unit('bastion red b', 470);

it('a battle of plain weapons has no such chapter, and its chronicle keeps nothing for one', () => {
  const chronicler = played(unit('tower blue') + unit('bubble red', 400), 3);
  expect(reportOf(chronicler).chapters.map(({ title }) => title)).not.toContain('Weapons and fits');
  expect(JSON.stringify(chronicler.chronicle)).not.toContain('results');
  expect(playersLessons(chronicler)).toEqual([]);
});

it.each(['bomb', 'flak', 'lance', 'cluster'])('every shot of a %s hits, and none counts twice', (gun) => {
  const chronicler = played(unit(`${gun} blue`) + PAIR, 2.9);
  expect(table(chronicler, 'By weapon')[0].Accuracy).toBe('100%');
  const [{ shots, hits }] = summarise(chronicler.battle).units;
  expect(table(chronicler, 'By weapon')[0]).toMatchObject({ Shots: `${shots}`, Hits: `${hits}` });
});

it('tells what each weapon did, with only the columns that have something', () => {
  const of = (units) => table(played(units, 2.9), RESULTS)[0];
  expect(of(unit('lance blue') + PAIR)).toEqual({
    Weapon: 'lance',
    Faction: 'blue',
    'To hulls': '600',
    'Hit by piercing': '1',
  });
  expect(of(unit('bomb blue') + PAIR)['Caught in blasts']).toBe('3');
  expect(of(unit('ion blue') + unit('bubble red', 400))).toMatchObject({
    'To shields': '30',
    'Perks inflicted': '2',
  });
});

it('a sustained beam is one hit in the account', () => {
  expect(REPORT_FORMS.md(played(unit('lance blue') + PAIR, 3))).toMatch(
    /scored 1 hit on A with lance \\?\(gun\\?\): 300/,
  );
});

it('counts mines that are laid, triggered and swept, also those that a shell splits into', () => {
  const swept = played(unit('sower blue') + unit('broom red', 900), 6);
  expect(table(swept, 'Mines')).toEqual([{ Weapon: 'sower', Faction: 'blue', Laid: '3', Swept: '3' }]);
  expect(REPORT_FORMS.md(swept)).toContain('swept three mines.');
  const triggered = played(unit('limpet blue') + unit('bastion red', 90), 3);
  expect(table(triggered, 'Mines')).toMatchObject([{ Laid: '1', Triggered: '1' }]);
});

const KEGS =
  unit('tower blue') + ['a', 'b', 'c'].map((id, i) => unit(`keg red ${id}`, 400 + 120 * i)).join('');

it('a chain of death blasts is a turning point, and no attack on a friend or a neutral', () => {
  const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
  const chronicler = played(KEGS + unit('buoy grey', 740), 1, sides);
  const text = REPORT_FORMS.md(chronicler);
  expect(text).toMatch(
    /Turning points\s+- 0:00 · \**A\** blew up and set off a chain of three death blasts, which destroyed \**B\** and \**C\** of its own side, and also \**Grey/,
  );
  expect(text).not.toMatch(/red\** attacked/);
  expect(text).toMatch(/Last blow: a death blast from \**B/);
  expect(table(chronicler, 'Death blasts')).toMatchObject([
    { 'Blew up': '3', 'Damage to friends': '200', 'Friends destroyed': '2', 'Others destroyed': '1' },
  ]);
});

const SYSTEMS =
  unit('plain blue') + unit('buckler red a', 400) + unit('ghost red b', 800) + unit('hive red c', 900, 300);

it('tells of hits past an arc, time cloaked and craft launched', () => {
  expect(table(played(SYSTEMS, 5.9), 'Ship systems')).toMatchObject([
    { Ship: 'buckler', 'Hits past its arc': '6', 'Their damage': '60' },
    { Ship: 'ghost', 'Seconds cloaked': '4' },
    { Ship: 'hive', 'Craft launched': '2' },
  ]);
});

it('has the same report after a save in the middle of a cloak', () => {
  const resumed = play(Chronicler.resume(played(SYSTEMS, 2.5).save()), 6);
  expect(REPORT_FORMS.md(resumed)).toBe(REPORT_FORMS.md(played(SYSTEMS, 6)));
});

it('lists ships by fit and by a class of the mod’s own, and keeps their names as text', () => {
  const fleet =
    unit('trireme blue a') +
    unit('trireme blue b', 0, 100, 'fit="bomber"') +
    unit('trireme blue c', 0, 200, 'fit="bomber"');
  const chronicler = played(fleet + unit('bastion red', 500), 3);
  expect(table(chronicler, 'By fit').slice(0, 2)).toMatchObject([
    { Ship: 'Trireme (Heavy <b>)', Units: '2' },
    { Ship: 'Trireme', Units: '1' },
  ]);
  expect(REPORT_FORMS.html(chronicler)).toContain('2 × Trireme (Heavy &lt;b&gt;) galley');
  expect(summarise(chronicler.battle).units.map(({ fit }) => fit)).toEqual([
    undefined,
    'Heavy <b>',
    'Heavy <b>',
    undefined,
  ]);
});

it('the debrief tells the player what went wrong', () => {
  const own =
    unit('flak blue') +
    unit('buckler blue shield', 100, 300, 'heading="180"') +
    unit('lance blue idle', -3000);
  expect(playersLessons(played(own + unit('plated red', 600) + unit('flak red gun', 700, 900), 5))).toEqual([
    'The enemy’s strongest weapon was flak, with 100% of its weapons’ damage. It is weak against armor.',
    'flak spent 100% of its fire on armor, where it deals only 25% of its damage.',
    expect.stringMatching(/^\d hits came from outside a shield’s arc, and did 100% of the damage taken/),
    'lance never fired.',
    expect.stringMatching(/^For its cost, flak dealt most/),
  ]);
});
