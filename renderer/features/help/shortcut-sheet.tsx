import type { ReactNode } from 'react';
import { ask } from '../../ui/dialog';
import type { Command } from '../../services/commands/command';
import { CONTROLS } from '../../services/controls/controls';
import { shownInput } from '../../services/controls/shown-input';
import { keysOf } from '../../services/commands/bound-keys';
import type { Bindable } from '../../services/commands/rebinding';
import { shownKeys } from '../../services/commands/shown-keys';
import { Modal } from '../../ui/modal';

function headingOf({ menu, screen }: Command): string {
  return screen === 'battle' ? 'Battle' : (menu ?? 'On the table');
}

interface SectionProps {
  heading: string;
  commands: readonly Bindable[];
  show?: (key: string) => string;
}

function ManualSection({ heading, commands, show = shownKeys }: SectionProps): ReactNode {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {commands.map((command, index) => (
          <div key={index}>
            <dt>{command.label}</dt>
            <dd>
              {keysOf(command).map((each) => (
                <kbd key={each}>{show(each)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function showShortcuts(commands: readonly Command[]): Promise<unknown> {
  const keyed = commands.filter((command) => keysOf(command).length > 0);
  return ask((close) => (
    <Modal title="Keyboard shortcuts" className="shortcuts" onCancel={() => close()}>
      <div className="scroll" role="group" aria-label="Shortcuts" tabIndex={0}>
        <div className="columns">
          {[...new Set(keyed.map(headingOf))].map((heading) => (
            <ManualSection
              key={heading}
              heading={heading}
              commands={keyed.filter((each) => headingOf(each) === heading)}
            />
          ))}
          <ManualSection heading="Flying" commands={CONTROLS} show={shownInput} />
        </div>
      </div>
      <footer>
        <button onClick={() => close()}>Close</button>
      </footer>
    </Modal>
  ));
}
