import { escapeUTF8 } from 'entities/escape';
import { accuracy, clock, headline, type Summary } from './summary';

export interface ReportTable {
  title: string;
  head: string[];
  rows: string[][];
  /** Says what was left out of a long table. */
  note?: string;
}

const MOST_ROWS = 200;

function table(title: string, head: string[], rows: string[][]): ReportTable {
  const note = rows.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${rows.length}.` : undefined;
  return { title, head, rows: rows.slice(0, MOST_ROWS), note };
}

/** The report's content, which the app, Markdown and HTML each lay out in their own way. */
export function reportTables({ factions, units }: Summary): ReportTable[] {
  const factionNames = new Map(factions.map(({ id, name }) => [id, name]));
  const unitNames = new Map(units.map(({ id, name }) => [id, name]));
  const lost = units.filter((unit) => unit.lostAt !== null).sort((a, b) => (a.lostAt ?? 0) - (b.lostAt ?? 0));
  return [
    table(
      'Factions',
      ['Faction', 'Units left', 'Damage dealt', 'Accuracy'],
      factions.map((each) => [
        each.name,
        `${each.active} of ${each.units}`,
        each.damage.toFixed(0),
        accuracy(each),
      ]),
    ),
    table(
      'Units, by damage dealt',
      ['Unit', 'Type', 'Faction', 'Status', 'Damage dealt', 'Accuracy'],
      units
        .toSorted((a, b) => b.damage - a.damage)
        .map((each) => [
          each.name,
          each.type,
          factionNames.get(each.faction) ?? '',
          each.status,
          each.damage.toFixed(0),
          accuracy(each),
        ]),
    ),
    table(
      'Losses',
      ['Time', 'Unit', 'Faction', 'Lost to'],
      lost.map((each) => [
        clock(each.lostAt ?? 0),
        each.name,
        factionNames.get(each.faction) ?? '',
        unitNames.get(each.lostTo ?? '') ?? '',
      ]),
    ),
  ].filter(({ rows }) => rows.length > 0);
}

function leadOf(summary: Summary): string[] {
  const { reason, seed, mods, hash } = summary;
  return [
    `${headline(summary)}. ${reason}`,
    `Seed ${seed}, mods ${mods.join(', ') || 'none'}, hash ${hash}.`,
  ];
}

function markdownText(text: string): string {
  return escapeUTF8(
    text.replace(/\s+/g, ' ').replace(/[\\`*_[\]|#~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&'),
  ).replaceAll('&apos;', "'");
}

export function markdownReport(summary: Summary): string {
  const row = (cells: string[]): string => `| ${cells.map(markdownText).join(' | ')} |`;
  const tables = reportTables(summary).flatMap(({ title, head, rows, note }) => [
    `## ${title}`,
    [row(head), row(head.map(() => '---')), ...rows.map(row)].join('\n'),
    ...(note ? [note] : []),
  ]);
  return `${[`# ${markdownText(summary.title)}`, ...leadOf(summary).map(markdownText), ...tables].join('\n\n')}\n`;
}

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;max-width:60rem;margin:2rem auto;padding:0 1rem;background:#0b1018;color:#dbe4f0}
table{border-collapse:collapse;width:100%}th,td{text-align:left;padding:.3rem .8rem .3rem 0;border-bottom:1px solid #243044}th{color:#93a3ba}`;

/** One page that needs nothing else. */
export function htmlReport(summary: Summary): string {
  const tag = (name: string) => (text: string) => `<${name}>${escapeUTF8(text)}</${name}>`;
  const tables = reportTables(summary).flatMap(({ title, head, rows, note }) => [
    tag('h2')(title),
    `<table><tr>${head.map(tag('th')).join('')}</tr>`,
    ...rows.map((cells) => `<tr>${cells.map(tag('td')).join('')}</tr>`),
    '</table>',
    ...(note ? [tag('p')(note)] : []),
  ]);
  const head = `<!doctype html>\n<html lang="en"><meta charset="utf-8">${tag('title')(summary.title)}<style>${STYLE}</style>`;
  return `${[head, tag('h1')(summary.title), ...leadOf(summary).map(tag('p')), ...tables, '</html>'].join('\n')}\n`;
}
