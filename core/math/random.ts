/** The four 32-bit words of an sfc32 generator. Plain numbers, so that they are saved with the battle. */
export type Random = number[];

export function seedRandom(seed: number): Random {
  const random = [0, seed | 0, 0x9e3779b9 | 0, 1];
  // Neighbouring seeds start alike, and have parted after a dozen rounds.
  for (let round = 0; round < 12; round++) nextRandom(random);
  return random;
}

/** A number from 0 up to, but not including, 1. */
export function nextRandom(random: Random): number {
  const result = (random[0] + random[1] + random[3]) | 0;
  random[3] = (random[3] + 1) | 0;
  random[0] = random[1] ^ (random[1] >>> 9);
  random[1] = (random[2] + (random[2] << 3)) | 0;
  random[2] = (((random[2] << 21) | (random[2] >>> 11)) + result) | 0;
  return (result >>> 0) / 4294967296;
}

/** A generator that always gives the same numbers for the same text. */
export function randomFromText(text: string): Random {
  let seed = 0;
  for (let i = 0; i < text.length; i++) seed = (Math.imul(seed, 31) + text.charCodeAt(i)) | 0;
  return seedRandom(seed);
}
