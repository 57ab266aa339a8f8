import { Handshake, Minus, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { areAllies, areEnemies, type DressedFaction } from '../../../../core/scenario/factions';
import { setHostile } from '../../../../core/scenario/editing/relations';
import { partsNamed, type Part, type ScenarioView } from '../../../../core/scenario/view';
import type { Scene } from '../scene';
import { edit } from '../store';

/** With more factions than this, only the selected ones have a column. */
const MOST_COLUMNS = 6;

const ICONS = { allied: Handshake, hostile: Swords, neutral: Minus };

function Cell({ view, a, b }: { view: ScenarioView; a: DressedFaction; b: DressedFaction }): ReactNode {
  const stance = areAllies(a, b) ? 'allied' : areEnemies(a, b, view.scenario) ? 'hostile' : 'neutral';
  const Icon = ICONS[stance];
  const label = `${stance}: ${a.name} and ${b.name}`;
  return (
    <button
      className={`icon ${stance}`}
      aria-label={label}
      title={label}
      disabled={stance === 'allied'}
      onClick={() => edit(setHostile(view, a, b, stance === 'neutral'))}
    >
      <Icon />
    </button>
  );
}

/** Who fights whom. */
export function Relations({ scene: { view, factions }, parts }: { scene: Scene; parts: Part[] }): ReactNode {
  const own = partsNamed(view, 'faction');
  const columns = factions
    .filter((_, index) => factions.length <= MOST_COLUMNS || parts.includes(own[index]))
    .slice(0, MOST_COLUMNS);
  if (factions.length < 2 || columns.length === 0) return null;
  return (
    <section className="subform" aria-label="Relations">
      <h3>Relations</h3>
      <table className="relations">
        <thead>
          <tr>
            <td />
            {columns.map(({ name, color }, index) => (
              <th key={index} scope="col" title={name}>
                <span className="swatch" role="img" aria-label={name} style={{ background: color }} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {factions.map((a, row) => (
            <tr key={row}>
              <th scope="row" className="path">
                <span className="swatch" style={{ background: a.color }} /> {a.name}
              </th>
              {columns.map((b, index) => (
                <td key={index}>{a !== b && <Cell view={view} a={a} b={b} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="faint">A click makes war or peace. Factions with the same team are allies.</p>
    </section>
  );
}
