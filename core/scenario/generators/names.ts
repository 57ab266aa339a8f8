/** Names for ships and places. */
import type { Random } from '../../math/random';
import { drawOne } from './draw';

/** Smaller ships fly too close together for their names to be read. */
export const NAMED_RADIUS = 50;

const WORDS = {
  lawful: [
    'Steady Fair Patient Bright Honest Early Quiet Distant Constant Northern Plain Second',
    'Promise Lantern Warrant Harbour Answer Compass Witness Measure Herald Anchor Verdict Errand',
  ],
  outlaw: [
    'Red Crooked Hollow Laughing Bitter Ragged Hungry Iron Sly Burnt Grinning Pale',
    'Widow Jackal Penny Magpie Sermon Cleaver Duchess Gallows Adder Tithe Bishop Shrike',
  ],
  place: [
    'Tinker Ashen Drowned Candle Pilgrim Winter Copper Beggar Silent Broken Amber Heron',
    'Reach Shoals Drift Gap Deep Crossing Verge Hollows Sound Roads Banks Spur',
  ],
};

/** Returns a function that gives two-word names. No word comes twice until its list is used up. */
export function nameMaker(random: Random, style: keyof typeof WORDS): () => string {
  const unused: string[][] = [[], []];
  return () =>
    WORDS[style]
      .map((words, i) => {
        if (unused[i].length === 0) unused[i] = words.split(' ');
        const word = drawOne(random, unused[i]);
        unused[i] = unused[i].filter((each) => each !== word);
        return word;
      })
      .join(' ');
}
