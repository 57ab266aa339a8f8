import { parseXml } from '../../core/xml/parse';
import { printXml } from '../../core/xml/tree';
import { move, press, release } from '../../renderer/editor/gestures/hand';
import { selectedPieces } from '../../renderer/editor/selection';
import { loadDocument, sceneNow, useEditor, type Placeable } from '../../renderer/editor/store';
import { DRILL_DEFINITIONS } from '../e2e/drill';
import { catalogOf, mod } from './content';

type At = [x: number, y: number];

const catalog = catalogOf(mod('drill', DRILL_DEFINITIONS));

/** Opens a scenario in the editor, with no window, and returns a hand to drive it. A metre is a pixel. */
export function driveEditor(xml: string) {
  loadDocument(parseXml('test.xml', xml).document!, { catalog });
  const hand = ([x, y]: At, shift = false) => ({ x, y, zoom: 1, shift });
  const hold = (from: At, to: At, shift = false) => {
    press(hand(from, shift));
    move(hand(to, shift));
    return () => release(hand(to, shift));
  };
  return {
    /** Drags, and returns the function that lets go. */
    hold,
    drag: (from: At, to: At, { shift = false } = {}) => hold(from, to, shift)(),
    click: (at: At, { shift = false } = {}) => hold(at, at, shift)(),
    arm: (id: string) =>
      useEditor.setState({ armed: catalog.entries.find((entry) => entry.id === id) as Placeable }),
    unit: (id: string) => sceneNow().view.scenario.units.find((unit) => unit.id === id),
    selected: () =>
      selectedPieces().map(({ part }) => ('id' in part.value && part.value.id) || part.value.tag),
    steps: () => useEditor.getState().past.length,
    xml: () => printXml(useEditor.getState().document),
  };
}
