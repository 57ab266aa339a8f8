/** The saved columns for the people aboard. `../columns.ts` gives the units of measure. */
export const CREW_COLUMNS = {
  units: {
    firstPerson: Int32Array,
    /** How many people are aboard. */
    crew: Int32Array,
    /** 1 when the people on its deck must be shared out over the posts anew. */
    mustering: Int32Array,
  },
  mounts: {
    /** Of its `ammo`, the rounds that have been carried to the gun, or -1 when none need be, and those on their way. */
    ready: Int32Array,
    underway: Int32Array,
    /** 1 while it has a post on the deck that is not manned. */
    unstaffed: Int32Array,
  },
  /** Those who walk on decks. The dead keep their rows. */
  people: {
    alive: Int32Array,
    /** The cell that they stand in or are leaving, the direction of their step or -1, and how far along it they are. */
    cell: Int32Array,
    direction: Int32Array,
    progress: Float64Array,
    /** 1 while somebody who comes the other way holds them up. */
    slowed: Int32Array,
    /** The length of their route, and how much of it lies behind them. */
    steps: Int32Array,
    walked: Int32Array,
    /** The number of their post on the deck, and 1 when the player sent them there. */
    post: Int32Array,
    pinned: Int32Array,
    /** The rounds in their arms, and the post that those are for. */
    carrying: Int32Array,
    bound: Int32Array,
    restUntil: Int32Array,
  },
  /** The directions of each person's steps, as `routes.ts` packs them. */
  routes: { steps: Int32Array },
};
