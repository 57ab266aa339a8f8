import { isSwap } from '../../../../core/scenario/resolve-unit';
import type { Unit } from '../../../../core/scenario/elements/objects';
import { requiredMods, type Part } from '../../../../core/scenario/view';
import { adoptLibrary } from '../../../services/catalog/library';
import { refitScreen } from '../../../services/refit';
import { sceneNow, useEditor } from '../store';
import { setFit } from './fit-edits';
import { libraryWith } from './place-unit';

/** Opens the first of some units of one type on the refit screen, and gives them all the fit that comes back. */
export async function refitUnits(units: readonly Part<Unit>[]): Promise<void> {
  const { document, file } = useEditor.getState();
  const { type, fit, mounts, faction } = units[0].value;
  const result = await refitScreen.get().open({
    ship: type,
    fit: fit || undefined,
    mounts: mounts.filter(isSwap).map(({ id, turret, weapon }) => ({ id, turret, weapon })),
    scenario: { file, requires: requiredMods(document) },
    color: sceneNow().colors.get(faction),
    useLabel: 'Use in the scenario',
  });
  if (!result) return;
  if (result.fit) adoptLibrary(await libraryWith(result.fit.split(':')[0]));
  setFit(new Set(units.map(({ element }) => element.key)), result.fit);
}
