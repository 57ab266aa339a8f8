import { author, description, license, version } from '../../../package.json';
import { ask } from '../../ui/dialog';
import icon from '../../assets/icon.svg';
import { Modal } from '../../ui/modal';
import { showHelp } from './door';

export async function showAbout(): Promise<void> {
  const page = await ask<string>((answer) => (
    <Modal title={`Sandtable ${version}`} onCancel={() => answer()}>
      <img src={icon} alt="" width={56} height={56} />
      <p>{description}</p>
      <p className="faint">
        © {author}. The program and the mods that come with it are under the {license} licence.
      </p>
      <footer>
        <button onClick={() => answer('../LICENSE')}>Licence</button>
        <button onClick={() => answer('../CHANGELOG.md')}>Changes</button>
        <button className="primary end" autoFocus onClick={() => answer()}>
          Close
        </button>
      </footer>
    </Modal>
  ));
  if (page) await showHelp(page);
}
