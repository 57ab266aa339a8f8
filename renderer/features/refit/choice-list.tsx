import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { LAYERS } from '../../../core/content/definitions/rate-of-fire';
import type { UnitType } from '../../../core/content/definitions/ship';
import { fireOf } from '../../../core/figures/fire';
import { clamp } from '../../../core/math/vector';
import { shortNumber } from '../../services/ships/figures';
import { LongList } from '../../ui/long-list';
import { matcher, searchable } from '../../ui/search';
import { SearchField } from '../../ui/search-field';
import { keyIn, mountChoices, twinOf, upgradeChoices, type Choice, type Slot } from './choices';
import { STOCK, type Draft } from './draft';
import { LAYER_COLORS } from './ratings';
import { focusOn, SizeMark, slotTitle } from './slot-list';
import { edit, useHover, useRefit } from './store';

/** With more choices than this, there is a search field. */
const FEW_CHOICES = 8;
const PAGE_ROWS = 5;

let previewed: Choice | undefined;

function preview(choice?: Choice): void {
  if (choice === previewed && choice && useHover.getState().preview) return;
  previewed = choice;
  useHover.setState({ preview: choice?.applyTo(useRefit.getState().draft) });
}

interface RowProps {
  choice: Choice;
  draft: Draft;
  /** The damage a second at which a bar is full. */
  mostFire: number;
}

function ChoiceCells({ choice, draft, mostFire }: RowProps): ReactNode {
  const { key, name, size, gun, cost, isStock, description } = choice;
  const traits = choice.traits(draft).join(' · ');
  return (
    <>
      <span className="choice-name">
        {size && <SizeMark size={size} />}
        <strong className="path">{name}</strong>
        {isStock && <span className="badge">stock</span>}
      </span>
      {gun &&
        LAYERS.map((layer) => (
          <span key={layer} className="choice-fire" title={`Damage a second against ${layer}`}>
            {shortNumber(fireOf([gun], layer))}
            <i
              style={{
                width: `${(100 * fireOf([gun], layer)) / mostFire}%`,
                background: LAYER_COLORS[layer],
              }}
            />
          </span>
        ))}
      {gun && <span>{shortNumber(gun.range)}</span>}
      <span className="choice-cost">{key && shortNumber(cost)}</span>
      {(traits || description) && (
        <span className="choice-traits faint">
          <span>{traits}</span> {description}
        </span>
      )}
    </>
  );
}

/** What fits one slot. The row under the pointer or the arrow keys is previewed, and a click or Enter takes it. */
export function ChoiceList({ hull, slot }: { hull: UnitType; slot: Slot }): ReactNode {
  const { catalog, draft, mirror } = useRefit();
  const [search, setSearch] = useState('');
  const [cursor, setCursor] = useState<string>();
  const list = useRef<HTMLDivElement>(null);
  const isMount = typeof slot === 'string';
  const { upgrades } = draft;
  const all = useMemo(
    () =>
      isMount ? mountChoices(catalog, hull, slot, mirror) : upgradeChoices(catalog, hull, upgrades, slot),
    [catalog, hull, slot, isMount, mirror, upgrades],
  );
  const mostFire = useMemo(
    () =>
      all.reduce(
        (most, { gun }) => Math.max(most, ...LAYERS.map((layer) => (gun ? fireOf([gun], layer) : 0))),
        1e-9,
      ),
    [all],
  );
  const choices = useMemo(() => {
    const matches = matcher(search);
    const wordsOf = (choice: Choice): string =>
      [choice.name, choice.size, choice.description, ...choice.traits(STOCK)].join(' ');
    return search ? all.filter((choice) => matches(searchable(wordsOf(choice)))) : all;
  }, [all, search]);
  useEffect(() => () => preview(), []);

  const current = keyIn(hull, draft, slot);
  const index = choices.findIndex(({ key }) => key === (cursor ?? current));
  const take = (choice: Choice): void => {
    const next = choice.applyTo(draft);
    edit(next);
    setCursor(undefined);
    // Upgrades fill the first free slot, whichever one was picked.
    if (!isMount && choice.key) useRefit.setState({ slot: next.upgrades.indexOf(choice.key) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey } = event;
    const isOnList = target === list.current;
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS }[key];
    if (ctrlKey || metaKey || choices.length === 0) return;
    if (step) {
      const next = choices[clamp(index + step, 0, choices.length - 1)];
      setCursor(next.key);
      preview(next);
    } else if (key === 'Enter' || (key === ' ' && isOnList)) {
      if (index >= 0 || search) take(choices[Math.max(0, index)]);
    } else if (isOnList && (key === 'Escape' || key === 'ArrowLeft')) focusOn('slots');
    else return;
    event.preventDefault();
  };
  const onBlur = (): void => {
    setCursor(undefined);
    preview();
  };

  const mount = hull.mounts.find(({ id }) => id === slot);
  const twin = twinOf(hull, slot);
  return (
    <section className="refit-choices" aria-label="What fits">
      <header>
        <h2 className="path">
          {slotTitle(slot)}
          {mount && (
            <span className="faint">
              {mount.size ?? ''} {mount.turret ? 'turret' : 'fixed gun'}
            </span>
          )}
        </h2>
        {twin && (
          <label title={`Give ${slotTitle(twin.id)} the same`}>
            <input
              type="checkbox"
              checked={mirror}
              onChange={({ target }) => useRefit.setState({ mirror: target.checked })}
            />
            Both sides
          </label>
        )}
        {all.length > FEW_CHOICES && (
          <SearchField
            label="Search what fits"
            value={search}
            onChange={setSearch}
            onKeyDown={onKeyDown}
            onBlur={onBlur}
          />
        )}
      </header>
      <div className="choice choice-heads faint" aria-hidden>
        <span>{isMount ? 'Damage a second against' : 'Upgrade'}</span>
        {isMount && ['Shield', 'Armor', 'Hull', 'Range'].map((head) => <span key={head}>{head}</span>)}
        <span className="choice-cost">Cost</span>
      </div>
      <div
        ref={list}
        className="choice-rows grow"
        role="listbox"
        aria-label={`Choices for ${slotTitle(slot)}`}
        aria-activedescendant={index >= 0 ? `choice-${choices[index].key}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
        onPointerLeave={() => preview()}
      >
        {choices.length === 0 && <p className="empty">Nothing that fits has those words.</p>}
        <LongList label="Choices" items={choices} rowHeight={44} current={index}>
          {(choice) => (
            <div
              id={`choice-${choice.key}`}
              role="option"
              className="choice"
              aria-selected={choice.key === current}
              data-cursor={choice.key === (cursor ?? current) || undefined}
              // A row that scrolls under a resting pointer is entered too, but is not meant.
              onPointerMove={() => preview(choice)}
              // A second click on Empty would take off the upgrade that has moved up.
              onClick={({ detail }) => detail < 2 && take(choice)}
            >
              <ChoiceCells choice={choice} draft={draft} mostFire={mostFire} />
            </div>
          )}
        </LongList>
      </div>
    </section>
  );
}
