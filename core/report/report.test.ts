import { encodeXML } from 'entities';
import { describe, expect, it } from 'vitest';
import { battleOf, ship, SIDES, station, trigger, unit } from '../../tests/support/battle';
import { hashBattle, saveBattle } from '../sim/save';
import { Chronicler } from './chronicle/chronicler';
import { REPORT_FORMS } from './output/forms';
import { reportOf } from './report';
import { clock, headline, summarise } from './summary/summary';
import { MOST_ROUNDS, MOST_SAMPLES } from './chronicle/timeline';

const DEFINITIONS = `
<weapon id="lance" name="Lance" kind="beam" damage="40" range="1000" reload="1"/>
<weapon id="dart" kind="missile" damage="1" range="3000" speed="200" reload="4" health="1"/>
<turret id="lance" weapon="lance" turn-rate="3600"/>
<turret id="flak" weapon="ray" turn-rate="3600" role="point-defense"/>
<perk id="burning" name="Burning" harmful="true" damage-per-second="5" duration="2"/>
<ability id="torch" name="Torch" range="3000" chance="1" cooldown="1000"><add-perk perk="burning"/></ability>
${station('lancer', '<section health="100000"/><mount id="fore" turret="lance"/>')}
${station('flak', '<section health="100000"/><mount id="top" turret="flak"/>')}
${station('wall', '<section health="1000000"/>')}
${ship('barge', '', 'speed="10" acceleration="10" turn-rate="90"')}
${ship('gnat', '<section health="150"/><mount id="gun" weapon="sting"/>')}
<station id="nest" abilities="torch"><section health="100000"/><mount id="tube" weapon="dart"/>
  <hangar id="bay" ship="gnat" stock="3" interval="1"/></station>
<station id="hulk" name="Hulk"><hull radius="20" crew="10"/><shield capacity="30" recharge="0"/>
  <section id="keel" health="477" armor="20"><module id="helm" kind="bridge" health="50" crew="4"/></section></station>
<base id="fort"><hull radius="50"/><section health="400"/></base>
${ship('raider', '<section health="5000"/><mount id="fore" turret="lance"/>')}`;

const start = (inside, options) => new Chronicler(battleOf(inside, DEFINITIONS, options).battle);

function play(chronicler, ticks = Infinity) {
  while (!chronicler.battle.state.result && chronicler.battle.state.tick < ticks) chronicler.step();
  return chronicler;
}

const markdownOf = (inside, options, ticks) => REPORT_FORMS.md(play(start(inside, options), ticks));
const crowd = (count) =>
  Array.from({ length: count }, (_, i) =>
    unit(`tower ${i % 2 ? 'red' : 'blue'} u${i}`, (i % 20) * 90, Math.floor(i / 20) * 90),
  ).join('');

const DUEL = unit('lancer blue', 0, 0, 'name="Vigil"') + unit('hulk red hulk-1', 500);
const CARRIER =
  unit('flak blue', 0, 0, 'name="Vigil"') + unit('nest red', 2000, 0, 'name="Hive" heading="180"');

it('sums up a battle, with its dead', () => {
  const summary = summarise(
    battleOf(unit('tower blue') + unit('buoy red', 500) + unit('buoy red last', 600)).run().battle,
  );
  expect(summary).toMatchObject({
    outcome: 'victory',
    winner: 'blue',
    ticks: 31,
    mods: ['test'],
    units: [
      { id: 'blue', status: 'active', location: 'in-space', shots: 2, hits: 2, damage: 200, lostAt: null },
      { id: 'red', status: 'destroyed', x: 500, lostTo: 'blue' },
      { id: 'last', status: 'destroyed', lostAt: 31 / 30 },
    ],
    factions: [
      { id: 'blue', active: 1 },
      { id: 'red', units: 2, active: 0 },
    ],
  });
  expect(headline(summary)).toBe('Victory: blue won after 0:01');
});

it('writes time as minutes and seconds', () => {
  expect([59.99, 125, 3600].map(clock)).toEqual(['0:59', '2:05', '60:00']);
});

describe('the report of a duel', () => {
  const sides = `${SIDES}<faction id="traders" neutral="true"/>`;
  const report = markdownOf(DUEL + unit('buoy traders', 0, 3000), { sides });

  it.each([
    ['who attacked', 'blue attacked red at 0:00, when Vigil hit Hulk 1, and dealt 527 damage in all.'],
    ['who stayed out', 'traders stayed neutral.'],
    ['the order of battle', '| 1 × Hulk station | Hulk 1 | Unarmed | 477 | 20 | 30 |'],
    ['the first target', '| Vigil | Hulk 1 |  | 0:00 |'],
    [
      'hits',
      'Vigil scored 10 hits on Hulk 1 with Lance (fore): 30 to the shield and 370 to the keel section (reaching helm).',
    ],
    ['a lost module', 'Hulk 1 lost its helm (bridge), with 4 crew.'],
    ['the end of a ship', /### Round 2 · 0:10 to 0:13\s+Vigil destroyed Hulk 1\./],
    ['a weapon’s score', '| Lance | blue | 1 | 14 | 14 | 100% | 527 |'],
    ['falling strength', /\| red \| `█+▇+[▁-▆]+·+` \| 497 \| 497 \| 0 \|/],
    [
      'the last blow',
      'Last blow: Lance (fore) from Vigil, 7 to the keel section. It took 527 damage: 527 from Vigil.',
    ],
    ['the crew', 'Crew: 6 of 10'],
    [
      'the damage sheet',
      '| keel (vital) | destroyed | 0 of 20 | 0 of 477 |\n| └ helm (bridge) | destroyed |  | 0 of 50 |',
    ],
    ['the mods', 'Active mods: test'],
  ])('has %s', (_, words) => expect(report).toMatch(words));

  it('has nothing to say of summaries or limits', () => {
    expect(report).not.toMatch(/summarised|merged|limit/);
  });
});

it('tells of launches, abilities and interceptions', () => {
  const report = markdownOf(CARRIER, {}, 900);
  expect(report).toContain('Hive launched three gnat');
  expect(report).toContain('Hive used Torch on Vigil. Vigil was burning.');
  expect(report).toMatch(/Burning from Hive hurt Vigil: \d+ to the main section/);
  expect(report).toMatch(/Vigil shot down \w+ missile/);
  expect(report).toContain('At 0:30 the battle is still going on.');
});

it('tells of a capture, and counts the prize as lost', () => {
  const report = markdownOf(
    unit('raider blue', 0, 0, 'name="Vigil"', '<orders><capture target="keep"/></orders>') +
      unit('fort red keep', 600, 0, 'name="Keep"') +
      unit('wall red', 90000),
    {},
    3000,
  );
  expect(report).toContain('Vigil disabled Keep.');
  expect(report).toContain('Vigil captured Keep from red.');
  expect(report).toContain('Keep, fort base, captured by blue');
  expect(report).toMatch(
    /Lost \| Prizes taken [^]*\| blue \| 1 \| 1 \| 0 \| 0 \| 1 \|.*\n\| red \| 2 \| 1 \| 0 \| 1 \| 0 \|/,
  );
});

it.each([
  ['true', /Runner surrendered to Vigil/],
  ['false', /Runner offered to surrender, but blue gave no quarter/],
])('tells of a surrender where accepts-surrender is %s', (accepts, words) => {
  const sides = `<faction id="blue" accepts-surrender="${accepts}"/><faction id="red"/>`;
  const report = markdownOf(
    unit('scout blue', 0, 0, 'name="Vigil"') + unit('barge red runner', 500),
    { sides },
    1800,
  );
  expect(report).toMatch(words);
});

it('says when the limit on live units made something wait', () => {
  const chronicler = play(start(DUEL));
  chronicler.battle.state.crowdedAt = 90;
  expect(REPORT_FORMS.md(chronicler)).toMatch(
    /At 0:03 .* limit on live units, so hangars or spawns had to wait/,
  );
});

it('says when the limit on shots in flight made guns wait', () => {
  const chronicler = play(start(DUEL));
  chronicler.battle.state.heldFireAt = 90;
  expect(REPORT_FORMS.md(chronicler)).toMatch(/At 0:03 .* limit on shots in flight, so guns had to wait/);
});

it('reports a battle that has not begun', () => {
  const chronicler = start(DUEL);
  expect(REPORT_FORMS.html(chronicler)).toContain('Unfinished after 0:00');
  expect(REPORT_FORMS.html(chronicler)).not.toMatch(/NaN|undefined/);
});

describe('a chronicle stays bounded', () => {
  const eventsOf = ({ chronicle }, kind) =>
    chronicle.rounds.flatMap(({ passages }) => passages[kind]?.deeds ?? []);
  const sum = (events, field) => events.reduce((all, reported) => all + reported[field], 0);

  it('for many ships, and its totals stay whole', () => {
    const chronicler = play(start(crowd(600)));
    const { units } = summarise(chronicler.battle);
    const dead = units.filter(({ status }) => status === 'destroyed').length;
    expect(dead).toBeGreaterThan(300);
    expect(eventsOf(chronicler, 'hit').length).toBeLessThan(10);
    expect(sum(eventsOf(chronicler, 'hit'), 'amount')).toBe(sum(units, 'damage'));
    expect(sum(eventsOf(chronicler, 'status'), 'count')).toBe(dead);
    const markdown = REPORT_FORMS.md(chronicler);
    expect(markdown).toContain('summarised by type');
    expect(markdown).toContain('The first 100 of 600.');
    expect(markdown).toContain(`Of ${dead} lost units, the 200 largest`);
    expect(REPORT_FORMS.html(chronicler).match(/Last blow/g)).toHaveLength(dead);
  });

  it('for a long battle, which is resumed to the same report', () => {
    const begin = () => start(unit('lancer blue') + unit('wall red', 500), { root: 'time-limit="1500"' });
    const chronicler = play(begin());
    const { rounds, samples } = chronicler.chronicle;
    expect(rounds).toHaveLength(MOST_ROUNDS);
    expect(samples.length).toBeLessThanOrEqual(MOST_SAMPLES);
    expect(sum(eventsOf(chronicler, 'hit'), 'count')).toBe(chronicler.battle.units.hits[0]);
    expect(REPORT_FORMS.md(chronicler)).toMatch(/rounds are merged[^]*### Rounds 1 to \d · 0:00[^]*to 25:00/);
    expect(reportOf(play(Chronicler.resume(play(begin(), 25_000).save())))).toEqual(reportOf(chronicler));
  });
});

describe('a saved battle', () => {
  it.each([0, 1, 299, 300, 301])('from tick %i goes on to the report of an unbroken one', (tick) => {
    const inside = CARRIER + unit('hulk red hulk', 0, 700) + unit('lancer blue other', 0, 900);
    const whole = play(start(inside), 900);
    const resumed = play(Chronicler.resume(play(start(inside), tick).save()), 900);
    expect(resumed.chronicle).toEqual(whole.chronicle);
    expect(REPORT_FORMS.html(resumed)).toBe(REPORT_FORMS.html(whole));
  });

  it('has the hash of a battle that keeps no chronicle', () => {
    expect(JSON.parse(play(start(DUEL)).save()).hash).toBe(
      hashBattle(battleOf(DUEL, DEFINITIONS).run().battle),
    );
  });

  it('is refused when its chronicle is changed or missing', () => {
    const chronicler = play(start(DUEL), 100);
    const changed = chronicler.save().replace('"taken":0', '"taken":1');
    expect(() => Chronicler.resume(changed)).toThrow(/damaged/);
    expect(() => Chronicler.resume(saveBattle(chronicler.battle))).toThrow(/cannot be read: chronicle/);
  });
});

describe('users’ text stays text', () => {
  function battleWith(text) {
    const escaped = encodeXML(text).replaceAll('\n', '&#10;');
    const name = `name="${escaped}"`;
    const sides = `<faction id="blue" player="true" ${name}/><faction id="red" ${name}/>`;
    const inside =
      unit('tower blue', 0, 0, name) +
      unit('hulk red', 500, 0, name) +
      trigger('<time after="1"/>', `<message text="${escaped}"/>`) +
      `<objective text="${escaped}"><defeated faction="red"/></objective>`;
    return play(start(inside, { sides, root: name }));
  }
  const plain = battleWith('Guard');
  const odd = battleWith(
    '- </title><script>a("&lt;")</script> | ![b](http://c.test) `d` *e*\n# f \\| ]]> 🚀',
  );

  it('in HTML', () => {
    const tags = (chronicler) => REPORT_FORMS.html(chronicler).match(/<[^>]*>/g);
    expect(tags(odd)).toEqual(tags(plain));
    expect(REPORT_FORMS.html(odd)).toContain('&lt;script&gt;a(&quot;&amp;lt;&quot;)');
    expect(REPORT_FORMS.html(odd)).toContain('🚀');
  });

  it('in Markdown', () => {
    const marks = (chronicler) =>
      REPORT_FORMS.md(chronicler)
        .replace(/\\.|&#\d+;/g, '')
        .match(/[<>|[\]`*#\n]|:\/\/|^(?:> |- )?- /gm);
    expect(marks(odd)).toEqual(marks(plain));
    expect(REPORT_FORMS.md(odd)).toContain('\\| !\\[b\\](http\\://c.test) \\`d\\` \\*e\\* \\# f');
  });
});
