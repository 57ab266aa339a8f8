import { expect, test } from 'vitest';
import { withSidesSwapped } from '../../../../core/sim/rematch';
import { battleOf, lasting, trigger, unit } from '../../../../tests/support/battle';
import { Simulation } from './simulation';

const { setup, mods } = battleOf(
  unit('scout blue') +
    unit('scout red', 900) +
    lasting(1) +
    trigger('<time after="9"/>', '<message text="Hi"/>'),
).battle;
const KEY = { key: 'test/battle.xml' };
const fromGallery = () => new Simulation({ setup, mods, galleryKey: KEY.key });
const entryOf = (source) => new Simulation(source).advance(0).gallery;

test('a battle from the gallery counts, and so do its save and its rematch', () => {
  const simulation = fromGallery();
  expect(simulation.advance(1).gallery).toEqual(KEY);
  expect(entryOf({ saved: simulation.save() })).toEqual(KEY);
  expect(entryOf(simulation.origin())).toEqual(KEY);
});

test("an editor's test, a replay and swapped sides do not", () => {
  expect(entryOf({ setup, mods })).toBeUndefined();
  expect(entryOf({ replay: fromGallery().replay() }).whyNoMedal).toContain('replay');
  expect(entryOf({ ...fromGallery().origin(), setup: withSidesSwapped(setup) }).whyNoMedal).toContain(
    'swapped',
  );
});

test('a trigger fired by hand spoils the battle and its saves, but not its past or a rematch', () => {
  const simulation = fromGallery();
  simulation.advance(1);
  simulation.advance(1);
  const { gallery } = simulation.advance(1, undefined, [{ type: 'fire-trigger', trigger: 0 }]);
  expect(gallery.whyNoMedal).toContain('debugger');
  expect(entryOf({ saved: simulation.save() })).toEqual(gallery);
  expect(entryOf(simulation.origin())).toEqual(KEY);
  expect(simulation.seek(1).gallery).toEqual(KEY);
  expect(simulation.seek(3).gallery).toEqual(gallery);
});
