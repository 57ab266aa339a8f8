import { Plus, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { addFaction } from '../../core/scenario/edits';
import { partsNamed } from '../../core/scenario/view';
import { placingFaction } from './placing';
import { select } from './selection';
import { edit, useEditor, useScene } from './store';

export function FactionsPanel(): ReactNode {
  const { view, factions, bodies } = useScene();
  const placing = useEditor(placingFaction);
  const tallies = new Map(factions.map(({ id }) => [id, { units: 0, cost: 0 }]));
  for (const { part, type } of bodies) {
    const tally = part.value.tag === 'unit' && tallies.get(part.value.faction);
    if (!tally) continue;
    tally.units++;
    tally.cost += type && type.tag !== 'scenery' ? type.cost : 0;
  }
  const add = (): void => {
    const { document, key } = addFaction(view);
    edit(document, [key]);
    useEditor.setState({ faction: key });
  };
  return (
    <section className="panel factions" aria-label="Factions">
      <h2>
        Place for
        <button className="icon" aria-label="Add a faction" title="Add a faction" onClick={add}>
          <Plus />
        </button>
      </h2>
      <div className="scroll">
        {partsNamed(view, 'faction').map(({ element: { key } }, index) => {
          const faction = factions[index];
          const { units = 0, cost = 0 } = tallies.get(faction.id) ?? {};
          return (
            <div key={key} className="faction">
              <button
                className="row"
                aria-pressed={faction === placing}
                onClick={() => useEditor.setState({ faction: key })}
              >
                <span className="swatch" style={{ background: faction.color }} />
                <strong>{faction.name}</strong>
                {faction.player && <span className="badge">you</span>}
                <span className="faint end" title="Units and their cost">
                  {units} · {Math.round(cost)}
                </span>
              </button>
              <button
                className="icon"
                aria-label={`Edit ${faction.name}`}
                title="Edit this faction"
                onClick={() => select([key])}
              >
                <Settings2 />
              </button>
            </div>
          );
        })}
      </div>
      {factions.length === 0 && <p className="empty">Add a faction with the plus.</p>}
    </section>
  );
}
