import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Markdown from 'react-markdown';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { registerFeatures } from '../renderer/app/features';
import { allScreens } from '../renderer/services/screens';
import { CHAPTERS, CONTENTS, fileOf, resolveLink, TEXTS } from '../renderer/features/help/manual';
import { search, sectionsOfPage } from '../renderer/features/help/sections';
import { sandtable } from './support/cli';
import { folderWith } from './support/folders';

const ROOT = join(import.meta.dirname, '..');
const inFolder = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const MANUAL = inFolder('docs').filter((file) => file.endsWith('.md'));
const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

/** A page, as the library that shows it reads it. */
function read(file) {
  let nodes;
  Markdown({
    children: readFileSync(join(ROOT, file), 'utf8'),
    remarkPlugins: [remarkGfm],
    rehypePlugins: [rehypeSlug, () => (tree) => void (nodes = structuredClone(descendants(tree)))],
  });
  const values = (name) => nodes.flatMap(({ properties }) => properties?.[name] ?? []);
  return {
    file,
    places: values('id').map((id) => `${file}#${id}`),
    links: [...values('href'), ...values('src')]
      .map((link) => resolveLink(link, file))
      .filter((link) => !link.startsWith('https:')),
    html: nodes.filter(({ type }) => type === 'raw').map(({ value }) => value),
    samples: (language) =>
      nodes
        .filter(({ properties }) => properties?.className?.includes(`language-${language}`))
        .map(({ children }) => children[0].value),
  };
}

const pages = ['README.md', 'CHANGELOG.md', ...MANUAL].map(read);
const places = new Set(pages.flatMap((page) => page.places));
const exists = (place) => (place.includes('#') ? places.has(place) : existsSync(join(ROOT, place)));
const faults = (find) => pages.flatMap((page) => find(page).map((fault) => `${page.file}: ${fault}`));

test('every link, anchor and picture leads somewhere, and every picture is shown', () => {
  expect(faults(({ links }) => links.filter((link) => !exists(link)))).toEqual([]);
  expect(inFolder('docs/images').filter((file) => !pages.some(({ links }) => links.includes(file)))).toEqual(
    [],
  );
});

test('the contents list each page once', () => {
  const listed = CHAPTERS.flatMap((chapter) => chapter.pages.map(({ file }) => file));
  expect([CONTENTS, ...listed].sort()).toEqual(MANUAL.toSorted());
});

test('no page has raw HTML, which the app would leave out', () => {
  expect(faults(({ html }) => html)).toEqual([]);
});

test('every XML sample is well-formed, but for the examples of errors', () => {
  const errorsIn = (sample) => {
    const errors = [];
    const parser = new SaxesParser({ fragment: true });
    parser.on('error', ({ message }) => errors.push(`${message} in ${sample}`));
    parser.write(sample).close();
    return errors;
  };
  expect(errorsIn('<ship>')).not.toEqual([]);
  expect(
    faults(({ file, samples }) => (file === 'docs/diagnostics.md' ? [] : samples('xml').flatMap(errorsIn))),
  ).toEqual([]);
});

test('the samples of whole scenarios have no errors or warnings', () => {
  const scenarios = pages
    .flatMap(({ samples }) => samples('xml'))
    .filter((xml) => /^<scenario name[^]*"core"/.test(xml));
  const files = Object.fromEntries(scenarios.map((xml, index) => [`${index}.xml`, xml]));
  const { stdout } = sandtable(['validate', '--json', ...Object.keys(files)], { cwd: folderWith(files) });
  expect(scenarios.length).toBeGreaterThan(2);
  expect(JSON.parse(stdout).diagnostics).toEqual([]);
});

test("the app's help has a page for each screen, and the right anchor for each heading", () => {
  registerFeatures();
  const starts = Object.values(allScreens()).map(({ manualPage }) => resolveLink(manualPage, CONTENTS));
  expect(starts.filter((place) => !exists(place) || !TEXTS.has(fileOf(place)))).toEqual([]);
  for (const page of pages.filter(({ file }) => MANUAL.includes(file)))
    expect(sectionsOfPage(page.file).map(({ place }) => place)).toEqual(page.places);
});

test.each([
  ['Implausible-Value', 'docs/diagnostics.md#implausible-value'],
  [' recovery  autosave', 'docs/building.md#autosave-and-recovery'],
  ['surrender-below', 'docs/xml-reference.md#tactics'],
  ['engine', 'docs/xml-reference.md#engine'],
  ['McNemar', 'docs/balance.md#before-and-after'],
  ['(no such word', undefined],
])('a search for "%s" first finds %s', (typed, place) => {
  expect(search(typed)[0]?.place).toBe(place);
});

test('the first mod, made as its page says, has no warning, plays and packs', () => {
  const { samples } = pages.find(({ file }) => file === 'docs/first-mod.md');
  const [start, ...commands] = samples('sh').flatMap((lines) => lines.trim().split('\n'));
  const cwd = folderWith();
  const run = (command) => sandtable(command.replace('--watch', '--strict').split(' ').slice(1), { cwd });

  expect(run(start).status).toBe(0);
  for (const xml of samples('xml')) writeFileSync(join(cwd, /^<!-- (\S+) -->/.exec(xml)[1]), xml);
  expect(commands.map(run)).toMatchObject(
    [/0 errors, 0 warnings/, /victory|defeat/i, /20 runs/, /corsairs\.zip/].map((words) => ({
      status: 0,
      stdout: expect.stringMatching(words),
    })),
  );

  const ships = join(cwd, 'corsairs/ships.xml');
  writeFileSync(ships, readFileSync(ships, 'utf8').replace('speed="140"', 'speed="14"'));
  expect(run(commands[0]).stdout).toContain(samples('text')[0]);
});

test('the source files and folders that the manual names exist', () => {
  const named = MANUAL.flatMap((file) =>
    [
      ...readFileSync(join(ROOT, file), 'utf8').matchAll(
        /`((?:core|host|cli|electron|renderer|scripts|tests)\/[\w./-]*)`/g,
      ),
    ].map(([, path]) => path),
  );
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
