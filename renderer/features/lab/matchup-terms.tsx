import { useMemo, type ReactNode } from 'react';
import { armedDesigns, keyOfDesign, nameOfKey } from '../../../core/lab/designs';
import { MOST_MATCHED } from '../../../core/lab/study';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { ChosenDesigns } from './chosen-designs';
import { DesignOptions } from './design-options';
import { useChoices } from './store';
import { Typed } from './typed';

export function MatchupTerms(): ReactNode {
  const { catalog, ...unused } = useEnabledMods();
  const ships = useChoices((choices) => choices.ships);
  const offered = useMemo(
    () => armedDesigns(catalog).filter((design) => !ships.includes(keyOfDesign(design))),
    [catalog, ships],
  );
  return (
    <>
      <ChosenDesigns
        label="Types"
        prompt="Add a type…"
        keys={ships}
        isFull={ships.length >= MOST_MATCHED}
        nameOf={(key) => nameOfKey(catalog, key)}
        onChange={(keys) => useChoices.setState({ ships: keys })}
      >
        <DesignOptions designs={offered} />
      </ChosenDesigns>
      <LeftOutMods {...unused} />
      <Typed label="Points a side" name="points" placeholder="About three of the dearer type" />
    </>
  );
}
