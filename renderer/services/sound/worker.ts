import { PLACED, RECIPES, SIZES, type SoundName } from './recipes';

/** Makes every sound ahead of need, since the longest take more than a frame each. */
for (const name of Object.keys(RECIPES) as SoundName[]) {
  for (const size of name in PLACED ? SIZES : [SIZES[0]]) postMessage([name, size, RECIPES[name](size)]);
}
close();
