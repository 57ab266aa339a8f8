import { ask } from '../../ui/dialog';
import { Modal } from '../../ui/modal';
import type { Command } from '../../services/commands/command';
import { KeysSection } from './keys-section';
import { SoundSection } from './sound-section';

export function showSettings(commands: readonly Command[]): Promise<unknown> {
  return ask((close) => (
    <Modal title="Settings" className="settings" onCancel={() => close()}>
      <div className="scroll">
        <SoundSection />
        <KeysSection commands={commands} />
      </div>
      <footer>
        <button onClick={() => close()}>Close</button>
      </footer>
    </Modal>
  ));
}
