const MOST_WORD_COLUMNS = 3;

const FIGURE_CELLS = Array.from(
  { length: MOST_WORD_COLUMNS },
  (_, i) => `.report .words${i + 1} tr > :nth-child(n + ${i + 2})`,
).join(', ');

/** For whatever is inside a `.report`, on the page and in the app. */
const REPORT = `
.report { --rule: #243044; --dim: #93a3ba; --ink: white 15%; font-size: 14.5px; line-height: 1.6; overflow-wrap: break-word }
.report b { font-weight: 560 }
.report h3 { margin: 1.6em 0 .4em; font-size: 1em; font-weight: 650; break-after: avoid }
.report p, .report ul { margin: .5em 0 }
.report ul { padding-left: 1.2em }
.report li { margin: .2em 0 }
.report li::marker, .report summary::marker, .report .note { color: var(--dim) }
.report .note { font-size: .88em }
.report blockquote { margin: .6em 0; padding: .1em 1em; border-left: 3px solid #6fc3ff; font-style: italic }
.report table { width: 100%; margin: .6em 0 1em; border-collapse: collapse; font-size: .92em; font-variant-numeric: tabular-nums }
.report th { color: var(--dim); font-weight: 400; text-align: left }
.report th, .report td { padding: .25em 1em .25em 0; border-bottom: 1px solid var(--rule); vertical-align: top }
.report tr > :last-child { padding-right: 0 }
.report tr, .report figure, .report .fold { break-inside: avoid }
${FIGURE_CELLS} { text-align: right; white-space: nowrap }
.report meter { width: 5em; margin-left: .4em }
.report summary { padding: .2em 0; cursor: pointer }
.report details > div { margin: 0 0 .6em .3em; padding-left: 1em; border-left: 1px solid var(--rule) }
.report figure { margin: .6em 0 0 }
.report svg { display: block; width: 100% }
.report svg text { fill: var(--dim); font-size: 12px }
.report .rule { stroke: var(--rule) }
.report polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round }
.report polygon { fill: currentColor; opacity: .07 }
.report figcaption { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.5em }`;

export const PAGE_STYLE = `
:root { color-scheme: dark; background: #0b1018; color: #dbe4f0; font-family: system-ui, sans-serif }
body { max-width: 58rem; margin: 2.5rem auto; padding: 0 1rem }
h1 { margin: 0; font-size: 2.2em; line-height: 1.2 }
h2 { margin: 1.8em 0 .4em; border-bottom: 1px solid var(--rule); font-size: 1.4em; break-after: avoid }
body.report > header p { font-size: 1.25em }
nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0 1.5em; padding: .6em 0; background: #0b1018 }
nav a { color: #6fc3ff; text-decoration: none }
section { scroll-margin-top: 3em }
@media print {
  :root { color-scheme: light; background: none; color: black }
  body.report { --rule: #ccc; --dim: #555; --ink: black 45%; max-width: none; margin: 0; font-size: 10pt }
  nav { display: none }
  .fold::details-content { content-visibility: visible }
}`;

/** A colour comes from a file, so only a plain one reaches the stylesheet. It is mixed to stand out from the page. */
export function reportStyle(colors: readonly string[]): string {
  const factions = colors.map((color, faction) =>
    /^#?\w+$/.test(color) ? `.report .f${faction} { color: color-mix(in srgb, ${color}, var(--ink)) }` : '',
  );
  return [REPORT, ...factions].join('\n');
}
