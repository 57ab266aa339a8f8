import { isUnitType } from '../../../../core/content/definitions/kinds';
import type { CSSProperties, ReactNode } from 'react';
import { entriesIn, type Catalog, type Entry } from '../../../../core/content/catalog';
import { designName } from '../../../../core/content/fits/designs';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { counted } from '../../../../core/counted';
import { fireByRange, gunsOn } from '../../../../core/figures/fire';
import {
  groupOf,
  isTelling,
  MEASURES,
  peersOf,
  type Measure,
  type Sound,
} from '../../../../core/figures/measures';
import { resolveEntry } from '../../../../core/scenario/resolve-unit';
import { roleIn } from '../../../../core/figures/ship';
import { useWorkshop } from '../store';
import { FireChart, type Curve } from './fire-chart';
import './figures.css';
import { formatFigure } from './format-figure';

/** A class may have thousands of members, and every keystroke works their figures out again. */
const MOST_PEERS = 24;

function costOf({ value }: Sound): number {
  return 'cost' in value ? (value.cost ?? 0) : 0;
}

function MeasureRow({
  measure,
  own,
  peers,
  catalog,
}: {
  measure: Measure;
  own: Sound;
  peers: Sound[];
  catalog: Catalog;
}): ReactNode {
  const figure = measure.of(own.value, catalog);
  if (figure === undefined || !isTelling(measure, own.value, catalog)) return null;
  const others = peers.flatMap(({ key, value }) => {
    const figure = measure.of(value, catalog);
    return figure === undefined ? [] : { key, name: designName(value), figure };
  });
  const figures = others.map((other) => other.figure);
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const place = (value: number): CSSProperties => ({
    left: `${(100 * value) / (Math.max(most, figure) || 1)}%`,
  });
  return (
    <tr>
      <th scope="row" title={measure.help}>
        {measure.label}
      </th>
      <td>
        <strong>{formatFigure(figure)}</strong> <span className="faint">{measure.unit}</span>
      </td>
      <td className="strip" aria-hidden>
        <div>
          {others.map(({ key, name, figure }) => (
            <i key={key} style={place(figure)} title={`${name}: ${formatFigure(figure)}`} />
          ))}
          <b style={place(figure)} />
        </div>
      </td>
      <td className="faint">
        {others.length > 0 &&
          (least === most ? formatFigure(least) : `${formatFigure(least)} to ${formatFigure(most)}`)}
      </td>
    </tr>
  );
}

function RoleRow({ catalog, type }: { catalog: Catalog; type: UnitType }): ReactNode {
  return (
    <tr>
      <th
        scope="row"
        title="Its place in a fleet. Only a role that is written in its tactics changes how it fights."
      >
        Role
      </th>
      <td colSpan={3} className="worded">
        <strong>{roleIn(catalog, type)}</strong>{' '}
        {!type.tactics.role && <span className="faint">by its class and weapons</span>}
      </td>
    </tr>
  );
}

/** A definition's derived figures, beside those of the others of its class. */
function Figures({
  catalog,
  own,
  measures,
}: {
  catalog: Catalog;
  own: Sound;
  measures: Measure[];
}): ReactNode {
  const all = peersOf(catalog, own);
  const gap = (peer: Sound): number => Math.abs(costOf(peer) - costOf(own));
  const peers = all.sort((a, b) => gap(a) - gap(b)).slice(0, MOST_PEERS);
  const curveOf = ({ value }: Sound): Curve => ({
    name: designName(value),
    steps: isUnitType(value) ? fireByRange(gunsOn(catalog, value)) : [],
  });
  return (
    <section className="figures scroll" aria-label="Figures" tabIndex={0}>
      <table>
        <caption className="faint">
          {designName(own.value)} beside {peers.length < all.length && `${peers.length} of the `}
          {counted(all.length, `other ${groupOf(own.value)}${own.space === 'weapon' ? ' weapon' : ''}`)}
        </caption>
        <tbody>
          {isUnitType(own.value) && <RoleRow catalog={catalog} type={own.value} />}
          {measures.map((measure) => (
            <MeasureRow key={measure.label} {...{ measure, own, peers, catalog }} />
          ))}
        </tbody>
      </table>
      {own.space === 'ship' && (
        <figure>
          <figcaption className="faint">Damage a second by range</figcaption>
          <FireChart own={curveOf(own)} peers={peers.map(curveOf)} />
        </figure>
      )}
    </section>
  );
}

export function FiguresPane(): ReactNode {
  const catalog = useWorkshop((state) => state.catalog);
  const entry = useWorkshop(
    ({ definition }) => definition && entriesIn(catalog, definition.space).get(definition.key),
  );
  // A fit stands among the ships of its class, its own stock one too.
  const own: Entry | undefined =
    entry?.space === 'fit' ? { ...entry, space: 'ship', value: resolveEntry(catalog, entry) } : entry;
  const measures = own && MEASURES[own.space];
  if (!measures)
    return (
      <p className="empty">
        Put the cursor in a ship, station, base, fit, turret or weapon to see its figures.
      </p>
    );
  if (!own.value)
    return (
      <p className="empty">
        {own.abstract ? 'A template has no figures.' : `Mend the errors of ${own.id} to see its figures.`}
      </p>
    );
  return <Figures catalog={catalog} own={own as Sound} measures={measures} />;
}
