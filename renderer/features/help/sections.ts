import Slugger from 'github-slugger';
import { matcher, searchable } from '../../ui/search';
import { CHAPTERS, TEXTS } from './manual';

/** A heading, and the text from there to the next. */
export interface ManualSection {
  place: string;
  page: string;
  heading: string;
  depth: number;
  text: string;
  /** The elements, attributes and options that its tables define. */
  terms: string[];
}

const MOST_FINDS = 40;
/** The characters of an excerpt, and how many of them come before the word that was found. */
const EXCERPT = 110;
const LEAD = 30;

/** Markdown without its marks, near enough for a search. */
function plain(markdown: string): string {
  return markdown
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/```\w*|`|\*\*|-{3,}/g, '')
    .replace(/[\s|]+/g, ' ')
    .trim();
}

/** Parsing every page would take seconds, so this reads only the headings, and skips fenced code. */
export function sectionsOfPage(file: string): ManualSection[] {
  const markdown = file.endsWith('.md') ? (TEXTS.get(file) ?? '') : '';
  const headings = [...markdown.matchAll(/^```[^]*?^```|^(#+) (.*)/gm)].filter(([, marks]) => marks);
  const slugger = new Slugger();
  return headings.map(({ 0: line, 1: marks, 2: heading, index }, number) => {
    const body = markdown.slice(index + line.length, headings.at(number + 1)?.index);
    return {
      place: `${file}#${slugger.slug(plain(heading))}`,
      page: plain(headings[0][2]),
      heading: plain(heading),
      depth: marks.length,
      text: plain(body),
      terms: [...body.matchAll(/^\| `<?([\w-]+)/gm)].map(([, term]) => term),
    };
  });
}

const INDEX = CHAPTERS.flatMap(({ pages }) => pages.flatMap(({ file }) => sectionsOfPage(file))).map(
  (section) => ({
    section,
    heading: searchable(section.heading),
    words: searchable(`${section.page} ${section.heading} ${section.text}`),
  }),
);

function excerpt(text: string, word: string): string {
  const start = text.lastIndexOf(' ', text.toLowerCase().indexOf(word) - LEAD) + 1;
  const end = start + EXCERPT;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** The sections that hold every word, cut to an excerpt. Headings and defined terms count for most. */
export function search(typed: string): ManualSection[] {
  const matches = matcher(typed);
  const phrase = searchable(typed).trim();
  return INDEX.filter(({ words }) => matches(words))
    .map(({ section, heading, words }) => ({
      section,
      rank:
        2 * Number(heading.replace(/[<>]/g, '') === phrase) +
        2 * Number(matches(heading)) +
        Number(section.terms.includes(phrase)) +
        Number(words.includes(phrase)),
    }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_FINDS)
    .map(({ section }) => ({ ...section, text: excerpt(section.text, phrase.split(' ')[0]) }));
}
