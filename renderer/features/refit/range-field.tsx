import type { ReactNode } from 'react';
import { BadValue, readValue } from '../../../core/content/fields/values';
import { specOf } from '../../../core/content/fields/spec';
import { tactics, type UnitType } from '../../../core/content/definitions/ship';
import { hullIn } from '../../canvas/hulls';
import { useTypedText } from '../../ui/use-typed-text';
import { withRange } from './draft';
import { fitted } from './fitted';
import { edit, useHover, useRefit } from './store';

const STEP_METRES = 10;
const RANGE = specOf(tactics).attributes.get('range');

function setRange(text: string): string | undefined {
  // The screen itself writes "1,200 m".
  const digits = text.replace(/,(?=\d{3}\b)|m\s*$/gi, '').trim();
  const range = digits && RANGE ? readValue(digits, RANGE.type) : undefined;
  if (range instanceof BadValue) return range.message;
  edit(withRange(useRefit.getState().draft, range as number | undefined));
  return undefined;
}

/** A drag is previewed, and becomes one undo step when it ends. */
function finishDrag(): void {
  const { preview } = useHover.getState();
  if (preview) edit(preview);
}

export function RangeField({ hull }: { hull: UnitType }): ReactNode {
  const { catalog, draft } = useRefit();
  const shown = useHover((hover) => hover.preview) ?? draft;
  const { preferredRange } = hullIn(catalog, fitted(catalog, hull, shown).type);
  const now = hullIn(catalog, fitted(catalog, hull, draft).type);
  const { box, error } = useTypedText({ text: String(shown.tactics.range ?? ''), commit: setRange });
  return (
    <div className="refit-range">
      <label title="How far it keeps from its target. Leave it empty for the hull's own.">
        Preferred range
        <input
          {...box}
          inputMode="numeric"
          aria-label="Preferred range"
          placeholder={String(Math.round(preferredRange))}
        />
        m
      </label>
      <input
        type="range"
        aria-label="Slide the preferred range"
        max={Math.ceil(Math.max(now.longestRange, now.preferredRange, hullIn(catalog, hull).preferredRange))}
        min={0}
        step={STEP_METRES}
        value={shown.tactics.range ?? preferredRange}
        onChange={({ target }) => useHover.setState({ preview: withRange(draft, Number(target.value)) })}
        onPointerUp={finishDrag}
        onKeyUp={({ key }) => /^(Arrow|Page|Home|End)/.test(key) && finishDrag()}
      />
      {error && <p className="error-text">{error}</p>}
    </div>
  );
}
