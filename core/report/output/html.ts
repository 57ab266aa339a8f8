import { escapeUTF8 } from 'entities/escape';
import { chartHtml } from './chart';
import type { Block, Line, Report, Inline } from '../document';
import { PAGE_STYLE, reportStyle } from './html-style';

function spanHtml(span: Inline): string {
  if (typeof span === 'string') return escapeUTF8(span);
  if ('share' in span) return `<meter value="${span.share.toFixed(2)}"></meter>`;
  return `<b class="f${span.faction}">${escapeUTF8(span.text)}</b>`;
}

function lineHtml(line: Line): string {
  return line.map(spanHtml).join('');
}

/** Rows and cells have no end tags, which HTML allows. It counts with thousands of damage sheets. */
function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `<h3>${lineHtml(block.line)}</h3>`;
    case 'text':
      return `<p>${lineHtml(block.line)}</p>`;
    case 'quote':
      return `<blockquote>${lineHtml(block.line)}</blockquote>`;
    case 'note':
      return `<p class="note">${lineHtml(block.line)}</p>`;
    case 'list':
      return `<ul>${block.lines.map((line) => `<li>${lineHtml(line)}</li>`).join('\n')}</ul>`;
    case 'table': {
      const head = block.head.map((cell) => `<th>${escapeUTF8(cell)}`).join('');
      const rows = block.rows.map((cells) => `<tr>${cells.map((cell) => `<td>${lineHtml(cell)}`).join('')}`);
      return `<table class="words${block.words}"><thead><tr>${head}<tbody>${rows.join('\n')}</table>`;
    }
    case 'chart':
      return chartHtml(block);
    case 'fold':
    case 'drawer':
      return `<details class="${block.kind}"><summary>${lineHtml(block.line)}</summary><div>${blocksHtml(block.blocks)}</div></details>`;
  }
}

export function blocksHtml(blocks: readonly Block[]): string {
  return blocks.map(blockHtml).join('\n');
}

/** One page that needs nothing else, and has no script. Each section is a title of our own and its markup. */
export function htmlPage(
  title: string,
  headline: string,
  style: string,
  sections: [string, string][],
): string {
  const anchor = (chapter: string): string => chapter.toLowerCase().replaceAll(' ', '-');
  return [
    '<!doctype html>',
    '<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeUTF8(title)}</title>`,
    `<style>${style}${PAGE_STYLE}</style>`,
    `<body class="report"><header><h1>${escapeUTF8(title)}</h1><p>${escapeUTF8(headline)}</p></header>`,
    `<nav>${sections.map(([name]) => `<a href="#${anchor(name)}">${name}</a>`).join('')}</nav>`,
    ...sections.map(([name, html]) => `<section id="${anchor(name)}"><h2>${name}</h2>\n${html}</section>`),
    '</body></html>\n',
  ].join('\n');
}

export function htmlReport({ title, headline, colors, chapters }: Report): string {
  return htmlPage(
    title,
    headline,
    reportStyle(colors),
    chapters.map((each) => [each.title, blocksHtml(each.blocks)]),
  );
}
