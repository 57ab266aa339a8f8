import { useMemo, useState, type ReactNode } from 'react';
import {
  AUTHORED_KINDS,
  TEMPLATES,
  type AuthoredKind,
  type Template,
} from '../../../../core/content/authoring/templates';
import { fitTemplates } from '../../../../core/content/authoring/fit-templates';
import type { Entry } from '../../../../core/content/catalog';
import { ask } from '../../../ui/dialog';
import { NameForm } from '../../../ui/ask-name';
import { LongList } from '../../../ui/long-list';
import { Modal } from '../../../ui/modal';
import { matcher, searchable } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import { Segments } from '../../../ui/segments';
import { addDefinition } from './adding';
import { useWorkshop } from '../store';

const WAYS = {
  template: 'A small, complete definition that needs nothing else.',
  variant: 'Extends an existing one: it says only what differs, and follows changes to the rest.',
  copy: 'Every value of an existing one, written out. It does not follow the original.',
} as const;

type Way = keyof typeof WAYS;

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const catalog = useWorkshop((state) => state.catalog);
  const own = useWorkshop((state) => state.mod?.manifest.id ?? '');
  const fits = useMemo(() => fitTemplates(catalog, own), [catalog, own]);
  const [kind, setKind] = useState<AuthoredKind>('ship');
  const [way, setWay] = useState<Way>('template');
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<Template | Entry>();
  const isForShip = kind === 'fit' && way === 'template';
  const choices = useMemo((): (Template | Entry)[] => {
    const matches = matcher(typed);
    if (isForShip) return fits.filter(({ label }) => matches(searchable(label)));
    if (way === 'template') return TEMPLATES.filter((each) => each.kind === kind);
    return catalog.entries.filter(
      ({ key, value }) => value?.tag === kind && matches(`${key} ${searchable(value.name ?? '')}`),
    );
  }, [catalog, fits, isForShip, kind, way, typed]);
  const chosen = picked && choices.includes(picked) ? picked : choices.at(0);
  const add = async (name: string): Promise<void> => {
    if (!chosen) throw new Error(`Choose a ${kind} to start from.`);
    const how = way === 'copy' ? 'copy' : 'variant';
    await addDefinition(kind, 'write' in chosen ? { template: chosen } : { entry: chosen, how }, name.trim());
  };
  return (
    <Modal title="Add to your mod" className="add-definition" onCancel={onClose}>
      <Segments label="Kind" values={AUTHORED_KINDS} chosen={kind} onChoose={setKind} />
      <Segments label="Start from" values={Object.keys(WAYS) as Way[]} chosen={way} onChoose={setWay} />
      <p className="faint">
        {isForShip ? 'The stock loadout of one of these, with every mount written out.' : WAYS[way]}
      </p>
      <div className="choices">
        {(isForShip || way !== 'template') && (
          <SearchField
            label="Search definitions"

            value={typed}
            onChange={setTyped}
          />
        )}
        {!chosen && <p className="empty">No {isForShip ? 'ship' : kind} matches.</p>}
        <LongList label="Choices" items={choices} rowHeight={32}>
          {(each) => (
            <button className="row" aria-pressed={each === chosen} onClick={() => setPicked(each)}>
              <strong>{'write' in each ? each.label : (each.value?.name ?? each.id)}</strong>
              {'key' in each && <span className="faint end">{each.key}</span>}
            </button>
          )}
        </LongList>
      </div>
      <NameForm label="Name" verb="Add" submit={add} onClose={onClose} />
    </Modal>
  );
}

export function askToAdd(): Promise<unknown> {
  return ask((answer) => <AddDialog onClose={() => answer()} />);
}
