/** The manual's files as the build bundles them. A place is a path from the project's root, perhaps with `#anchor`. */

function fromRoot(files: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(files).map(([path, value]) => [path.slice('../../../'.length), value]));
}

/** The pages, and the other files that they link to. */
export const TEXTS = fromRoot(
  import.meta.glob<string>(
    ['../../../docs/*.md', '../../../CHANGELOG.md', '../../../LICENSE', '../../../mods/**/*.xml'],
    {
      eager: true,
      query: '?raw',
      import: 'default',
    },
  ),
);

/** Each picture's address. */
export const PICTURES = fromRoot(
  import.meta.glob<string>('../../../docs/images/*', { eager: true, query: '?url', import: 'default' }),
);

export const CONTENTS = 'docs/README.md';

export function fileOf(place: string): string {
  return place.split('#')[0];
}

/** Where a link in a file leads. A link to another site stays as it is. */
export function resolveLink(link: string, file: string): string {
  const { protocol, pathname, hash } = new URL(link, `file:///${file}`);
  return protocol === 'file:' ? decodeURIComponent(pathname.slice(1) + hash) : link;
}

interface Chapter {
  title: string;
  pages: { title: string; file: string }[];
}

/** The contents page's headings, each with the pages that are listed under it. */
export const CHAPTERS: Chapter[] = (TEXTS.get(CONTENTS) ?? '')
  .split(/^## /m)
  .slice(1)
  .map((text) => ({
    title: text.split('\n')[0].trim(),
    pages: [...text.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, title, link]) => ({
      title,
      file: resolveLink(link, CONTENTS),
    })),
  }));
