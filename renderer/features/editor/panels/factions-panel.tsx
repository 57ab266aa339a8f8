import { Plus, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { addFaction } from '../../../../core/scenario/editing/edits';
import { areAllies, type DressedFaction } from '../../../../core/scenario/factions';
import { partsNamed } from '../../../../core/scenario/view';
import { IconButton } from '../../../ui/icon-button';
import { placingFaction } from '../edits/placing';
import { selectElements } from '../selection';
import { edit, useEditor, useScene } from '../store';

type Tallies = ReadonlyMap<string, { units: number; cost: number }>;

/** The cost of each team, and a bar with every side's share of the whole. */
function Balance({ factions, tallies }: { factions: DressedFaction[]; tallies: Tallies }): ReactNode {
  const sum = (side: DressedFaction[], what: 'units' | 'cost'): number =>
    Math.round(side.reduce((total, { id }) => total + (tallies.get(id)?.[what] ?? 0), 0));
  const sides = factions
    .map((faction) => factions.filter((other) => areAllies(faction, other)))
    .filter(([first], index) => first === factions[index]);
  const nameOf = (side: DressedFaction[]): string =>
    side.length > 1 ? `Team ${side[0].team}` : side[0].name;
  const shares = sides.map((side) => `${nameOf(side)} ${sum(side, 'cost')}`).join(' against ');
  return (
    <>
      {sides
        .filter(({ length }) => length > 1)
        .map((side) => (
          <p key={side[0].id} className="team faint">
            <span className="path">{nameOf(side)}</span> {sum(side, 'units')} · {sum(side, 'cost')}
          </p>
        ))}
      <div className="balance" role="img" aria-label={`Cost: ${shares}`} title={shares}>
        {sides.map((side, index) => (
          <span key={index} style={{ flex: sum(side, 'cost') }}>
            {side.map((faction, place) => (
              <span key={place} style={{ flex: sum([faction], 'cost'), background: faction.color }} />
            ))}
          </span>
        ))}
      </div>
    </>
  );
}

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
        <IconButton icon={Plus} label="Add a faction" onClick={add} />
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
                {faction.commander !== 'none' && (
                  <span className="badge" title="Its commander. Edit the faction to change it.">
                    {faction.commander}
                  </span>
                )}
                <span className="faint end" title="Units and their cost">
                  {units} · {Math.round(cost)}
                </span>
              </button>
              <IconButton
                icon={Settings2}
                label={`Edit ${faction.name}`}
                title="Edit this faction"
                onClick={() => selectElements([key])}
              />
            </div>
          );
        })}
      </div>
      <Balance factions={factions} tallies={tallies} />
      {factions.length === 0 && <p className="empty">Add a faction with the plus.</p>}
    </section>
  );
}
