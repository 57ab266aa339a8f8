import { parseXml } from '../../core/xml/parse';
import { printXml } from '../../core/xml/tree';
import { moveHand, press, release } from '../../renderer/features/editor/gestures/hand';
import { selectedPieces } from '../../renderer/features/editor/selection';
import { loadDocument, sceneNow, useEditor, type Placeable } from '../../renderer/features/editor/store';
import { useTools } from '../../renderer/features/editor/tools';
import { commandNamed, type CommandId } from '../../renderer/services/commands/registry';
import { DRILL_DEFINITIONS } from '../e2e/drill';
import { connectEditor } from '../../renderer/features/editor/connect';
import { catalogOf, mod } from './content';
import { registerFeatures } from '../../renderer/app/features';

registerFeatures();

connectEditor();

export type At = [x: number, y: number];
type Keys = { shift?: boolean; alt?: boolean };

const catalog = catalogOf(
  mod('drill', `${DRILL_DEFINITIONS}<station id="post"/><base id="rock"/><item id="salt"/>`),
);

/** Opens a scenario in the editor, with no window, and returns a hand to drive it. A metre is a pixel. */
export function driveEditor(xml: string) {
  useTools.setState(useTools.getInitialState(), true);
  loadDocument(parseXml('test.xml', xml).document!, { catalog });
  const hand = ([x, y]: At, keys: Keys) => ({ x, y, zoom: 1, shift: false, alt: false, ...keys });
  const hold = (from: At, to: At, keys: Keys = {}) => {
    press(hand(from, keys));
    moveHand(hand(to, keys));
    return () => release(hand(to, keys));
  };
  return {
    /** Drags, and returns the function that lets go. */
    hold,
    drag: (from: At, to: At, keys?: Keys) => hold(from, to, keys)(),
    click: (at: At, keys?: Keys) => hold(at, at, keys)(),
    /** Runs commands, as their keys would. */
    run: (...ids: CommandId[]) => ids.forEach((id) => commandNamed(id).run()),
    arm: (id: string) =>
      useEditor.setState({ armed: catalog.entries.find((entry) => entry.id === id) as Placeable }),
    unit: (id: string) => sceneNow().view.scenario.units.find((unit) => unit.id === id),
    selected: () =>
      selectedPieces().map(({ part }) => ('id' in part.value && part.value.id) || part.value.tag),
    steps: () => useEditor.getState().past.length,
    xml: () => printXml(useEditor.getState().document),
  };
}
