import { Cpu } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import type { Size } from '../../../core/content/definitions/common';
import type { UnitType } from '../../../core/content/definitions/ship';
import { keyIn, slotsOf, type Slot } from './choices';
import { STOCK } from './draft';
import { partName } from './fitted';
import { useHover, useRefit } from './store';

/** The same shapes as on the drawing, with the size's letter. */
export function SizeMark({ size }: { size?: Size }): ReactNode {
  return (
    <span className="size-mark" data-size={size} title={size ? capitalised(size) : 'Any size'} aria-hidden>
      {size?.[0].toUpperCase()}
    </span>
  );
}

export function slotTitle(slot: Slot): string {
  return typeof slot === 'number' ? `Upgrade ${slot + 1}` : capitalised(slot.replace(/[-_]/g, ' '));
}

export function focusOn(list: 'slots' | 'choices'): void {
  document.querySelector<HTMLElement>(`.refit-${list} [tabindex='0']`)?.focus();
}

export function SlotList({ hull }: { hull: UnitType }): ReactNode {
  const { catalog, draft, slot: chosen } = useRefit();
  const list = useRef<HTMLDivElement>(null);
  const slots = slotsOf(hull, draft);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    row?.scrollIntoView({ block: 'nearest' });
    if (list.current?.contains(document.activeElement)) row?.focus();
  }, [chosen]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = slots.indexOf(chosen ?? '');
    const to = { ArrowUp: Math.max(0, index - 1), ArrowDown: index + 1, Home: 0, End: -1 }[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (to !== undefined) useRefit.setState({ slot: slots.at(to) ?? chosen });
    else if (['Enter', ' ', 'ArrowRight'].includes(event.key)) focusOn('choices');
    else return;
    event.preventDefault();
  };
  if (slots.length === 0) return <p className="empty grow">This hull has no mounts and no upgrade slots.</p>;
  return (
    <div
      ref={list}
      className="scroll refit-slots"
      role="listbox"
      aria-label="Mounts and upgrades"
      onKeyDown={onKeyDown}
    >
      {slots.map((slot) => {
        const mount = hull.mounts.find(({ id }) => id === slot);
        const key = keyIn(hull, draft, slot);
        return (
          <div
            key={typeof slot + slot}
            role="option"
            className="refit-slot"
            aria-selected={slot === chosen}
            tabIndex={slot === chosen ? 0 : -1}
            onClick={() => useRefit.setState({ slot })}
            onPointerEnter={() => useHover.setState({ mount: mount?.id })}
            onPointerLeave={() => useHover.setState({ mount: undefined })}
          >
            {mount ? <SizeMark size={mount.size} /> : <Cpu />}
            <span className="two-lines">
              <strong className={key ? 'path' : 'path faint'}>{partName(catalog, hull, draft, slot)}</strong>
              <span className="faint path">
                {slotTitle(slot)}
                {mount && ` · ${mount.turret ? `${mount.arc}°` : 'fixed'}`}
              </span>
            </span>
            {key !== keyIn(hull, STOCK, slot) && (
              <span className="refit-changed" title="Differs from the stock ship" />
            )}
          </div>
        );
      })}
    </div>
  );
}
