import { Pencil, Stamp as StampIcon, Trash2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { withoutOutsiders } from '../../../../core/scenario/editing/copies';
import { api, bodyOf } from '../../../services/api';
import { attempt, notify } from '../../../ui/notices';
import { askName } from '../../../ui/ask-name';
import { choose } from '../../../ui/choose';
import { IconButton } from '../../../ui/icon-button';
import { readFleet, selectionAsText } from '../edits/copying';
import { takeTool, useTools } from '../tools';

const useStamps = create<{ names: string[] }>(() => ({ names: [] }));

async function listStamps(): Promise<void> {
  useStamps.setState(await bodyOf(api.stamps.$get()));
}

async function armStamp(name: string): Promise<void> {
  const { text } = await bodyOf(api.stamps.one.$get({ query: { name } }));
  // A file that was spoilt in a text editor is refused here, and not at each move of the pointer.
  readFleet(text);
  takeTool('select', { name, text });
}

async function deleteStamp(name: string): Promise<void> {
  if (
    !(await choose(`Delete ${name}?`, 'This cannot be undone. What you placed with it stays.', {
      yes: 'Delete',
    }))
  )
    return;
  useStamps.setState(await bodyOf(api.stamps.$delete({ query: { name } })));
  if (useTools.getState().stamp?.name === name) takeTool('select');
}

function renameStamp(name: string): Promise<unknown> {
  return askName({
    title: `Rename ${name}`,
    text: 'Its file is renamed too.',
    label: 'New name',
    verb: 'Rename',
    initial: name,
    async submit(to) {
      useStamps.setState(await bodyOf(api.stamps.$patch({ json: { name, to } })));
      if (useTools.getState().stamp?.name === name) await armStamp(to.trim());
    },
  });
}

export function saveStamp(): Promise<unknown> {
  const text = selectionAsText({ relink: withoutOutsiders });
  return askName({
    title: 'Save as a stamp',
    text: 'A stamp places this fleet again, in any battle and for any faction.',
    label: 'Name of the stamp',
    verb: 'Save',
    async submit(name) {
      useStamps.setState(await bodyOf(api.stamps.$post({ json: { name, text } })));
      notify(`Saved the stamp ${name.trim()}.`);
    },
  });
}

export function StampsPanel(): ReactNode {
  const names = useStamps((state) => state.names);
  const armed = useTools((state) => state.stamp?.name);
  useEffect(() => attempt(listStamps), []);
  return (
    <section className="panel stamps" aria-label="Stamps">
      {names.length === 0 ? (
        <p className="faint">No stamps yet. Select a fleet and choose Edit &gt; Save as a stamp.</p>
      ) : (
        <>
          <h2>Stamps</h2>
          <ul>
            {names.map((name) => (
              <li key={name}>
                <button
                  className="row stamp-row"
                  aria-pressed={name === armed}
                  onClick={() => (name === armed ? takeTool('select') : attempt(() => armStamp(name)))}
                >
                  <StampIcon />
                  <span>{name}</span>
                </button>
                <IconButton
                  icon={Pencil}
                  label={`Rename ${name}`}
                  onClick={() => attempt(() => renameStamp(name))}
                />
                <IconButton
                  icon={Trash2}
                  label={`Delete ${name}`}
                  onClick={() => attempt(() => deleteStamp(name))}
                />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
