import { escapeUTF8 } from 'entities/escape';
import { figure, plain, type Block, type Chart, type Line, type Report } from '../document';
import { clock } from '../summary/summary';

/** What Markdown, or a site that shows it, would take for markup, a link or a mention. */
const MARKS = /[\\`*_[\]|#~$@]|:(?=\/\/)|(?<=www)\./gi;

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function markdownText(text: string): string {
  const escaped = oneLine(text)
    .replace(MARKS, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, '\\$&');
  return escapeUTF8(escaped).replaceAll('&apos;', "'");
}

/** Inside a tag, a backslash escapes nothing. */
function tagText(text: string): string {
  return oneLine(text).replace(
    new RegExp(`[&<>"]|${MARKS.source}`, 'gi'),
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
}

function textOf(line: Line): string {
  return markdownText(plain(line));
}

function table(head: string[], words: number, rows: string[][]): string {
  const rule = head.map((_, column) => (column < words ? '---' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const BARS = '▁▂▃▄▅▆▇█';
const CHART_COLUMNS = 32;

/** A row of bars for each faction, scaled to its own peak. */
function chart({ seconds, series }: Chart): string {
  const last = seconds.length - 1;
  const picked = Array.from({ length: CHART_COLUMNS }, (_, i) =>
    Math.round((i * last) / (CHART_COLUMNS - 1)),
  );
  const rows = series.map(({ name, values }) => {
    const peak = Math.max(...values);
    const bars = picked.map((at) => BARS[Math.ceil((values[at] / peak) * BARS.length) - 1] ?? '·');
    return [
      markdownText(name),
      `\`${bars.join('')}\``,
      ...[values[0], peak, values[last]].map((value) => markdownText(figure(value))),
    ];
  });
  return table(
    ['Faction', `0:00 to ${clock(seconds[last])}, against its peak`, 'Start', 'Peak', 'End'],
    2,
    rows,
  );
}

function markdownOf(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `### ${textOf(block.line)}`;
    case 'text':
      return textOf(block.line);
    case 'quote':
      return `> ${textOf(block.line)}`;
    case 'note':
      return `_${textOf(block.line)}_`;
    case 'list':
      return block.lines.map((line) => `- ${textOf(line)}`).join('\n');
    case 'table':
      return table(
        block.head,
        block.words,
        block.rows.map((cells) => cells.map(textOf)),
      );
    case 'chart':
      return chart(block);
    case 'fold':
    case 'drawer':
      return [
        `<details><summary>${tagText(plain(block.line))}</summary>`,
        ...block.blocks.map(markdownOf),
        '</details>',
      ].join('\n\n');
  }
}

export function markdownReport({ title, headline, chapters }: Report): string {
  const body = chapters.flatMap((chapter) => [`## ${chapter.title}`, ...chapter.blocks.map(markdownOf)]);
  return `${[`# ${markdownText(title)}`, `**${markdownText(headline)}**`, ...body].join('\n\n')}\n`;
}
