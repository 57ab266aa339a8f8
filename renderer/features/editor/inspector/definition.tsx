import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Origin, Traced, TracedAttribute } from '../../../../core/content/layers/origins';
import { api, bodyOf } from '../../../services/api';
import { useApp } from '../../../services/app-store';
import { needsOf } from '../../../services/catalog/library';
import { useAnswer } from '../../../ui/use-answer';
import { useEditor, type Placeable } from '../store';

function OriginLine({ origin, isLatest }: { origin: Origin; isLatest: boolean }): ReactNode {
  const { mod, path, line, written, result } = origin;
  return (
    <li className={isLatest ? '' : 'overridden'}>
      <span className="faint">{isLatest ? 'Set to' : 'over'}</span>
      <span>
        <strong className="path">
          {result || 'nothing'}
          {/^\s*[-+*]=|^unset$/.test(written) && <code> ({written.trim()})</code>}
        </strong>{' '}
        by {mod}, <code>{`${path}:${line}`}</code>
      </span>
    </li>
  );
}

function Value({ attribute: { name, text, origins } }: { attribute: TracedAttribute }): ReactNode {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>
        <div
          className="value"
          tabIndex={0}
          role="group"
          aria-label={name}
          data-layered={origins.length > 1 || undefined}
        >
          <span>{name}</span> <span className="path">{origins[0].written === 'unset' ? 'unset' : text}</span>
        </div>
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="menu origins" side="left" sideOffset={12} collisionPadding={8}>
          <ol>
            {origins.map((origin, index) => (
              <OriginLine key={index} origin={origin} isLatest={index === 0} />
            ))}
          </ol>
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

function Element({ traced: { tag, attributes, content, children } }: { traced: Traced }): ReactNode {
  return (
    <div className="element">
      <strong>{tag}</strong>
      {attributes.map((attribute) => (
        <Value key={attribute.name} attribute={attribute} />
      ))}
      {content && <code>{content.text}</code>}
      {children.map((child, index) => (
        <Element key={index} traced={child} />
      ))}
    </div>
  );
}

/** A type as all its layers leave it. Each value tells where it came from. */
export function DefinitionSummary({
  space,
  type: key,
}: {
  space: Placeable['space'];
  type: string;
}): ReactNode {
  const serial = useApp((state) => state.library.serial);
  const { answer: traced, error } = useAnswer(
    () => bodyOf(api.origins.$get({ query: { ...needsOf(useEditor.getState()), space, key } })),
    `${space} ${key} ${serial}`,
  );
  return (
    <section className="definition" aria-label="Definition">
      <h3>Definition</h3>
      <p className="faint">Point at a value to see what set it. Blue ones override another.</p>
      {error && <p className="error-text">{error}</p>}
      <Tooltip.Provider delayDuration={150} disableHoverableContent>
        {traced && <Element traced={traced} />}
      </Tooltip.Provider>
    </section>
  );
}
