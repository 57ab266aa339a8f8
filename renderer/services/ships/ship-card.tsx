import { Minus, Plus, UserRound, Wrench } from 'lucide-react';
import { useRef, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import { idOf, type Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { designName } from '../../../core/content/fits/designs';
import { isOwn } from '../../../core/content/own-mod';
import { roleIn } from '../../../core/figures/ship';
import { shipTraits } from '../../../core/figures/traits';
import { designsOfHull, isWarship, type Warship } from '../../../core/scenario/generators/warships';
import { Thumbnail } from '../../canvas/thumbnail';
import { IconButton } from '../../ui/icon-button';
import { barLength, FIGURES, figuresOf, shortNumber } from './figures';
import type { Listed } from './listing';

/** What a card needs to build a fleet. */
export interface FleetControls {
  /** By a design's key, how many are picked. */
  counts: ReadonlyMap<string, number>;
  onRemove: (design: Warship) => void;
  onRefit: (design: Warship) => void;
}

interface ShipCardProps {
  catalog: Catalog;
  hull: Listed;
  color: string;
  /** What fills each bar. */
  tops: number[];
  hullsOnly?: boolean;
  /** The key of the design to show. Without one, it is the first. */
  shownKey?: string;
  /** Whether Tab stops at it. */
  isCurrent: boolean;
  fleet?: FleetControls;
  onShow: (design: Warship) => void;
  onPick: (design: Warship) => void;
}

/** Where two fits have one name, that of another hull or mod says whose it is. */
function fitLabel({ entry, fit, type }: Warship, designs: readonly Warship[]): string {
  if (!fit?.value) return 'Stock';
  const name = displayName(fit.value);
  const hasNamesake = designs.some((other) => other.fit !== fit && other.type.fitName === type.fitName);
  if (!hasNamesake || isOwn(fit.key)) return name;
  if (fit.value.ship !== entry.key) return `${name} (${idOf(fit.value.ship)})`;
  return fit.mod === entry.mod ? name : `${name} (${fit.mod})`;
}

const MOST_TRAITS = 8;

/** What a fit brings comes first, and stands out. */
function Traits({
  catalog,
  design,
  stock,
}: {
  catalog: Catalog;
  design: Warship;
  stock: Warship;
}): ReactNode {
  const [all, before] = [design, stock].map(({ type }) => shipTraits(catalog, type));
  const isOld = (trait: string): boolean => before.includes(trait);
  const traits = all.toSorted((a, b) => Number(isOld(a)) - Number(isOld(b)));
  return (
    <ul className="ship-traits" aria-label="Traits" title={traits.join(', ')}>
      {traits.slice(0, MOST_TRAITS).map((trait, i) => (
        <li key={i} className={isOld(trait) ? undefined : 'good'}>
          {trait}
        </li>
      ))}
      {traits.length > MOST_TRAITS && <li>{traits.length - MOST_TRAITS} more</li>}
    </ul>
  );
}

/** A fit's gain or loss against the stock ship shows in the number's colour, and as a notch in the bar. */
function Bars(props: { catalog: Catalog; design: Warship; stock: Warship; tops: number[] }): ReactNode {
  const [values, before] = [props.design, props.stock].map((ship) => figuresOf(props.catalog, ship));
  return (
    <dl className="ship-bars">
      {FIGURES.map((figure, i) => {
        const [now, was] = [values[i], before[i]].map(shortNumber);
        const lengthOf = (value: number): string => `${barLength(figure, value, props.tops[i]) * 100}%`;
        const change = now === was ? undefined : values[i] > before[i] ? 'gain' : 'loss';
        return (
          <div key={i} title={figure.help + (change ? `. The stock ship has ${was}.` : '')}>
            <dt>{figure.label}</dt>
            <dd data-change={change}>
              <span className="ship-bar">
                <span style={{ width: lengthOf(values[i]) }} />
                {change && <i style={{ left: lengthOf(before[i]) }} />}
              </span>
              {now}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** One hull, as it is with one of its fits. */
export function ShipCard(props: ShipCardProps): ReactNode {
  const { catalog, hull, color, tops, hullsOnly, shownKey, isCurrent, fleet, onShow, onPick } = props;
  const { stock } = hull;
  const designs = hullsOnly ? [stock] : designsOfHull(catalog, stock.entry.key).filter(isWarship);
  const design = designs.find(({ key }) => key === shownKey) ?? designs.at(0) ?? stock;
  const name = designName(design.type);
  const countOf = ({ key }: Warship): number => fleet?.counts.get(key) ?? 0;
  const tabIndex = isCurrent ? 0 : -1;

  const card = useRef<HTMLDivElement>(null);
  const removeOne = (): void => {
    // Its button goes with the last ship, and must not take the focus along.
    if (countOf(design) === 1) card.current?.focus({ preventScroll: true });
    fleet?.onRemove(design);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === '+' || key === '=' || (key === 'enter' && event.target === event.currentTarget))
      onPick(design);
    else if (key === '-' && fleet) removeOne();
    else if (key === 'r' && fleet) fleet.onRefit(design);
    else if (key === 'f') onShow(designs[(designs.indexOf(design) + 1) % designs.length]);
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={card}
      className="ship-card"
      role="group"
      aria-label={displayName(stock.type)}
      tabIndex={tabIndex}
      data-hull={stock.key}
      data-picked={designs.some(countOf) || undefined}
      style={{ '--hull': color } as CSSProperties}
      onKeyDown={onKeyDown}
    >
      <header>
        <div className="two-lines">
          <strong title={displayName(stock.type)}>{displayName(stock.type)}</strong>
          <span className="faint">
            {capitalised(hull.className)} · {roleIn(catalog, design.type)} · {hull.groups[0].name}
          </span>
        </div>
        <span className="ship-cost">
          {shortNumber(design.cost)} <span className="faint">pts</span>
        </span>
      </header>
      <div className="ship-picture" title={design.fit?.value?.description ?? stock.type.description}>
        <Thumbnail catalog={catalog} type={design.type} color={color} size={88} />
      </div>
      <Bars catalog={catalog} design={design} stock={stock} tops={tops} />
      {designs.some(({ fit }) => fit) && (
        <div className="ship-fits" role="group" aria-label="Fits">
          {designs.map((each) => (
            <button
              key={each.key}
              tabIndex={tabIndex}
              aria-pressed={each === design}
              title={each.fit && isOwn(each.fit.key) ? 'Your own fit' : each.fit?.value?.description}
              onClick={() => onShow(each)}
            >
              {each.fit && isOwn(each.fit.key) && <UserRound />}
              <span className="path">{fitLabel(each, designs)}</span>
              {countOf(each) > 0 && <b>{countOf(each)}</b>}
            </button>
          ))}
        </div>
      )}
      <Traits catalog={catalog} design={design} stock={stock} />
      {fleet ? (
        <footer>
          <button
            className="quiet"
            tabIndex={tabIndex}
            aria-label={`Refit ${name}`}
            onClick={() => fleet.onRefit(design)}
          >
            <Wrench /> Refit
          </button>
          <span className="end" hidden={countOf(design) === 0}>
            <IconButton
              label={`One ${name} fewer`}
              icon={Minus}
              tabIndex={tabIndex}
              data-repeats
              onClick={removeOne}
            />
            <output aria-label={`${name} in the fleet`}>{countOf(design)}</output>
          </span>
          <button tabIndex={tabIndex} aria-label={`Add ${name}`} data-repeats onClick={() => onPick(design)}>
            <Plus /> Add
          </button>
        </footer>
      ) : (
        <footer>
          <button
            className="end"
            tabIndex={tabIndex}
            aria-label={`Choose ${name}`}
            onClick={() => onPick(design)}
          >
            Choose
          </button>
        </footer>
      )}
    </div>
  );
}
