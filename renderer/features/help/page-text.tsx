import { memo, type ReactNode } from 'react';
import Markdown from 'react-markdown';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { fileOf, PICTURES, resolveLink, TEXTS } from './manual';
import { PlaceLink } from './place-link';

/** Keeps the headings' ids apart from those of the screen below. */
export const ANCHOR_PREFIX = 'help-';

/** A page of the manual, or another file as it is written. */
export const PageText = memo(function PageText({ file }: { file: string }): ReactNode {
  const text = TEXTS.get(file);
  if (!file.endsWith('.md'))
    return (
      <>
        <h1>{file}</h1>
        <pre>{text}</pre>
      </>
    );
  return (
    <Markdown
      skipHtml
      remarkPlugins={[remarkGfm]}
      rehypePlugins={[[rehypeSlug, { prefix: ANCHOR_PREFIX }]]}
      urlTransform={(link) => resolveLink(link, file)}
      components={{
        a: ({ href = '', children }) =>
          TEXTS.has(fileOf(href)) ? (
            <PlaceLink place={href}>{children}</PlaceLink>
          ) : (
            <span title={href}>{children}</span>
          ),
        img: ({ src = '', alt }) => <img src={PICTURES.get(src)} alt={alt} />,
      }}
    >
      {text}
    </Markdown>
  );
});
