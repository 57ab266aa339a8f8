import { encodeXML } from 'entities';
import { describe, expect, it } from 'vitest';
import { battleOf, unit } from '../../tests/support/battle';
import { htmlReport, markdownReport, reportTables } from './report';
import { clock, headline, summarise } from './summary';

/** The summary of a short victory in which everything bears one name. */
function summaryWith(text) {
  const name = `name="${encodeXML(text).replaceAll('\n', '&#10;')}"`;
  const sides = `<faction id="blue" player="true" credits="5" ${name}/><faction id="red"/>`;
  const units = unit('tower blue', 0, 0, name) + unit('buoy red', 500) + unit('buoy red last', 600);
  return summarise(battleOf(units, '', { sides, root: name }).run().battle);
}

it('sums up a battle, with its dead', () => {
  const summary = summaryWith('Guard');
  expect(summary).toMatchObject({
    outcome: 'victory',
    winner: 'blue',
    ticks: 31,
    mods: ['test'],
    units: [
      { id: 'blue', type: 'tower', status: 'active', shots: 2, hits: 2, damage: 200, lostAt: null },
      { id: 'red', status: 'destroyed', x: 500, lostTo: 'blue' },
      { id: 'last', status: 'destroyed', lostAt: 31 / 30 },
    ],
    factions: [
      { id: 'blue', credits: 5, active: 1 },
      { id: 'red', units: 2, active: 0 },
    ],
  });
  expect(headline(summary)).toBe('Victory: Guard won after 0:01');
  expect(reportTables(summary)[0].rows[0]).toEqual(['Guard', '1 of 1', '200', '100%']);
});

it('calls a running battle unfinished, and says where it cuts a long table', () => {
  const units = Array.from({ length: 250 }, (_, i) => unit(`buoy red u${i}`, i * 50));
  const summary = summarise(battleOf(units.join('')).battle);
  expect(summary).toMatchObject({ outcome: 'unfinished', winner: null });
  expect(reportTables(summary).map(({ rows, note }) => [rows.length, note])).toEqual([
    [2, undefined],
    [200, 'The first 200 of 250.'],
  ]);
});

it('writes time as minutes and seconds', () => {
  expect([59.99, 125, 3600].map(clock)).toEqual(['0:59', '2:05', '60:00']);
});

describe('names stay text', () => {
  const plain = summaryWith('Guard');
  const hostile = summaryWith(
    '</title><script>a("&lt;")</script> | ![b](http://c.test) `d` *e*\n# f \\| ]]> 🚀',
  );

  it('in HTML', () => {
    const tags = (summary) => htmlReport(summary).match(/<[^>]*>/g);
    expect(tags(hostile)).toEqual(tags(plain));
    expect(htmlReport(hostile)).toContain('&lt;script&gt;a(&quot;&amp;lt;&quot;)');
    expect(htmlReport(hostile)).toContain('🚀');
  });

  it('in Markdown', () => {
    const marks = (summary) =>
      markdownReport(summary)
        .replace(/\\./g, '')
        .match(/[<>|[\]`*#\n]|:\/\//g);
    expect(marks(hostile)).toEqual(marks(plain));
    expect(markdownReport(hostile)).toContain('\\| !\\[b\\](http\\://c.test) \\`d\\` \\*e\\* \\# f');
  });
});
