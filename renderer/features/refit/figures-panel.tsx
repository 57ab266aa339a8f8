import { TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import type { UnitType } from '../../../core/content/definitions/ship';
import { shortNumber } from '../../services/ships/figures';
import { fitted } from './fitted';
import { difference, RATINGS, ratingsOf, type Rating } from './ratings';
import { useHover, useRefit } from './store';
import { warningsFor } from './warnings';

/** A bar has room for this many times the stock value. */
const HEADROOM = 1.6;

interface Values {
  stock: number;
  now: number;
  /** With the choice under the pointer. */
  tried: number;
}

/** The value that would be, after the one that is, and its difference from the stock ship's. */
function Figure({
  stock,
  now,
  tried,
  unit = '',
  isBurden = false,
}: Values & Partial<Pick<Rating, 'unit' | 'isBurden'>>): ReactNode {
  return (
    <span className="figure">
      {difference(tried, now) && <span className="faint">{shortNumber(now)} → </span>}
      <strong>{shortNumber(tried)}</strong>
      <span className="faint">{unit}</span>
      <span
        className={tried > stock !== isBurden ? 'change good' : 'change error-text'}
        title="Against the stock ship"
      >
        {difference(tried, stock)}
      </span>
    </span>
  );
}

function RatingRow({ rating, full, ...values }: { rating: Rating; full: number } & Values): ReactNode {
  const { stock, now, tried } = values;

  const share = (value: number): string => `${(100 * value) / full}%`;
  if (stock + now + tried === 0) return undefined;
  return (
    <div className="rating" role="group" aria-label={rating.label}>
      <span className="path">{rating.label}</span>
      <Figure {...values} unit={rating.unit} isBurden={rating.isBurden} />
      <div className="bar">
        <i style={{ width: share(Math.max(now, tried)), background: rating.color, opacity: 0.3 }} />
        <i style={{ width: share(Math.min(now, tried)), background: rating.color }} />
        <b style={{ left: share(stock) }} />
      </div>
    </div>
  );
}

export function FiguresPanel({ hull }: { hull: UnitType }): ReactNode {
  const { catalog, draft } = useRefit();
  const preview = useHover((hover) => hover.preview) ?? draft;
  const { type } = fitted(catalog, hull, draft);
  const { type: triedType } = fitted(catalog, hull, preview);
  const stock = useMemo(() => ratingsOf(catalog, hull), [catalog, hull]);
  const now = useMemo(() => ratingsOf(catalog, type), [catalog, type]);
  const tried = useMemo(() => ratingsOf(catalog, triedType), [catalog, triedType]);
  const valuesOf = (rating: Rating): Values => ({
    stock: stock.get(rating) ?? 0,
    now: now.get(rating) ?? 0,
    tried: tried.get(rating) ?? 0,
  });
  const fullBar = (rating: Rating): number =>
    Math.max(
      ...[...stock.keys()]
        .filter((each) => each === rating || (each.scale && each.scale === rating.scale))
        .map(valuesOf)
        .flatMap((values) => [HEADROOM * values.stock, values.now, values.tried]),
    );
  return (
    <section className="refit-figures grow" aria-label="Figures">
      <div className="refit-cost" role="group" aria-label="Cost">
        <h2>Cost</h2>
        <Figure stock={hull.cost} now={type.cost} tried={triedType.cost} isBurden />
      </div>
      <div className="scroll">
        {Object.entries(RATINGS).map(([title, ratings]) => (
          <div key={title} className="rating-group">
            <h2>{title}</h2>
            {ratings.map((rating) => (
              <RatingRow key={rating.label} rating={rating} full={fullBar(rating)} {...valuesOf(rating)} />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

/** They follow the choice under the pointer too. */
export function Warnings({ hull }: { hull: UnitType }): ReactNode {
  const { catalog, draft } = useRefit();
  const { type, faults } = fitted(catalog, hull, useHover((hover) => hover.preview) ?? draft);
  const texts = [
    ...faults.map(({ message }) => `${capitalised(message)}.`),
    ...warningsFor(catalog, hull, type),
  ];
  return (
    <ul className="refit-warnings" aria-label="Warnings" aria-live="polite">
      {texts.map((text, i) => (
        <li key={text} className={i < faults.length ? 'error-text' : 'warning-text'}>
          <TriangleAlert /> {text}
        </li>
      ))}
    </ul>
  );
}
