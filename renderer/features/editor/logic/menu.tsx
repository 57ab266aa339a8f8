import { ChevronRight } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf, tagOf } from '../../../../core/content/fields/spec';
import { attempt } from '../../../ui/notices';

/** A button with a menu, whose items are made only while it is open. */
export function Menu({ button, children }: { button: ReactElement; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{button}</DropdownMenu.Trigger>
      <DropdownMenu.Content className="menu" align="start" collisionPadding={8} loop>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function Submenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Sub>
      <DropdownMenu.SubTrigger className="menu-item">
        {label} <ChevronRight className="end" />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.SubContent className="menu" collisionPadding={8} loop>
        {children}
      </DropdownMenu.SubContent>
    </DropdownMenu.Sub>
  );
}

/** Without `run`, it is disabled. */
export function LogicMenuItem({ run, children }: { run?: () => void; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Item className="menu-item" disabled={!run} onSelect={() => run && attempt(run)}>
      {children}
    </DropdownMenu.Item>
  );
}

export function kindName(schema: ElementSchema): string {
  return tagOf(schema).replaceAll('-', ' ');
}

/** An item for each kind of block, with the first sentence of its declaration's help. */
export function KindItems({
  schemas,
  choose,
}: {
  schemas: readonly ElementSchema[];
  choose: (schema: ElementSchema) => void;
}): ReactNode {
  return schemas.map((schema) => (
    <DropdownMenu.Item
      key={tagOf(schema)}
      className="menu-item kind-item"
      aria-label={kindName(schema)}
      title={specOf(schema).help}
      onSelect={() => attempt(() => choose(schema))}
    >
      <span>{kindName(schema)}</span>
      <span className="faint">
        {specOf(schema)
          .help.split(/\.(?: |$)/)[0]
          .replaceAll('`', '')}
      </span>
    </DropdownMenu.Item>
  ));
}
