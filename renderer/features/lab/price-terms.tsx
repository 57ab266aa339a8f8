import { useMemo, type ReactNode } from 'react';
import { armedDesigns, keyOfDesign, nameOfKey } from '../../../core/lab/designs';
import { priceableRosters } from '../../../core/lab/pricing/field';
import { MOST_PRICED } from '../../../core/lab/pricing/terms';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { ChosenDesigns } from './chosen-designs';
import { DesignOptions } from './design-options';
import { useChoices } from './store';
import { Typed } from './typed';

export function PriceTerms(): ReactNode {
  const { catalog, ...unused } = useEnabledMods();
  const priced = useChoices((choices) => choices.priced);
  const rosters = useMemo(() => priceableRosters(catalog), [catalog]);
  const offered = useMemo(
    () => armedDesigns(catalog).filter((design) => design.speed > 0 && !priced.includes(keyOfDesign(design))),
    [catalog, priced],
  );
  const left = [...rosters].filter(([subject]) => !priced.includes(subject));
  return (
    <>
      <ChosenDesigns
        label="Ships and fits"
        prompt="Add one, or a roster…"
        keys={priced}
        isFull={priced.length >= MOST_PRICED}
        nameOf={(key) => rosters.get(key) ?? nameOfKey(catalog, key)}
        onChange={(keys) => useChoices.setState({ priced: keys })}
      >
        {left.length > 0 && (
          <optgroup label="Whole rosters">
            {left.map(([subject, name]) => (
              <option key={subject} value={subject}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
        <DesignOptions designs={offered} />
      </ChosenDesigns>
      <LeftOutMods {...unused} />
      <Typed label="Points a side" name="points" placeholder="About eight middling ships" />
    </>
  );
}
