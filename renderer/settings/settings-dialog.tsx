import { ask } from '../app-store';
import { Modal } from '../ui/modal';
import { SoundSection } from './sound-section';

export function showSettings(): Promise<unknown> {
  return ask((close) => (
    <Modal title="Settings" className="settings" onCancel={() => close()}>
      <div className="scroll">
        <SoundSection />
      </div>
      <footer>
        <button onClick={() => close()}>Close</button>
      </footer>
    </Modal>
  ));
}
