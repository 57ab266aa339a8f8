import type { ReactNode } from 'react';
import { ask } from '../app-store';
import type { Command } from '../commands/command';
import { shownKeys } from '../commands/shown-keys';
import { Modal } from './modal';

function headingOf({ menu, screen }: Command): string {
  return screen === 'battle' ? 'Battle' : (menu ?? 'On the table');
}

function Section({ heading, commands }: { heading: string; commands: Command[] }): ReactNode {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {commands.map(({ label, keys }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              {keys?.map((each) => (
                <kbd key={each}>{shownKeys(each)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function showShortcuts(commands: readonly Command[]): Promise<unknown> {
  const keyed = commands.filter(({ keys }) => keys);
  return ask((close) => (
    <Modal title="Keyboard shortcuts" className="shortcuts" onCancel={() => close()}>
      <div className="scroll" role="group" aria-label="Shortcuts" tabIndex={0}>
        <div className="columns">
          {[...new Set(keyed.map(headingOf))].map((heading) => (
            <Section
              key={heading}
              heading={heading}
              commands={keyed.filter((each) => headingOf(each) === heading)}
            />
          ))}
        </div>
      </div>
      <footer>
        <button onClick={() => close()}>Close</button>
      </footer>
    </Modal>
  ));
}
