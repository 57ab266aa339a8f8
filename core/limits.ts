/** Past these, input is refused at once with a message that names the limit. */
export const LIMITS = {
  fileMegabytes: 32,
  /** A saved battle holds every unit's state, so it may be larger than the scenario that it came from. */
  battleMegabytes: 256,
  /** What the timeline of a running battle may hold. Past it, its snapshots are thinned out. */
  snapshotMegabytes: 128,
  studyRuns: 100_000,
  nesting: 64,
  liveUnits: 50_000,
  /** Shots and missiles together. */
  shotsInFlight: 500_000,
  /** How often in a row a shot may split, and into how many pieces in the end. */
  splitDepth: 4,
  splitPieces: 4096,
  factions: 64,
  /** In one scenario. Stackable items have no such limit. */
  individualItems: 10_000,
  outlinePoints: 1000,
  /** Of one hull's deck plan. */
  deckCells: 4096,
  deckPosts: 200,
  deckPeople: 500,
  zipEntries: 50_000,
  zipMegabytes: 1024,
} as const;

export const MEGABYTE = 1024 * 1024;
