/**
 * The tables that change during a battle. Rows refer to each other by number, with -1 for none. Units
 * keep their rows after death, so a number never comes to mean another unit. Lengths are in metres,
 * speeds in metres a second, angles in radians and times in ticks, unless a column says otherwise.
 */

const identity = {
  hull: Int32Array,
  faction: Int32Array,
  /** The faction that it arrived with. It differs from `faction` once it has changed hands. */
  firstFaction: Int32Array,
  /** The same, unless a trigger has handed it to another. */
  rightfulFaction: Int32Array,
  /** 1 once conditions no longer count it: it has been despawned, or its mission has been started again. */
  forgotten: Int32Array,
  /** 1 unless the scenario keeps the player out of it. */
  playable: Int32Array,
  status: Int32Array,
  /** The status that it takes at the end of this tick, and the unit that brought that about. */
  fate: Int32Array,
  fateBy: Int32Array,
  location: Int32Array,
  arrivedAt: Int32Array,
  /** Drawn from the battle's seed. It settles ties between targets. */
  lot: Int32Array,
  firstMount: Int32Array,
  firstSection: Int32Array,
  firstModule: Int32Array,
  firstHangar: Int32Array,
  firstAbility: Int32Array,
  firstPerson: Int32Array,
};

const motion = {
  x: Float64Array,
  y: Float64Array,
  vx: Float64Array,
  vy: Float64Array,
  heading: Float64Array,
  /** How far it turned in the last tick. */
  spin: Float64Array,
  /** The share of its forward thrust that it used in the last tick. */
  throttle: Float64Array,
  /** Where the grid has it, and how far it may go from there before the grid is filled anew. Negative when it is not in the grid. */
  anchorX: Float64Array,
  anchorY: Float64Array,
  leeway: Float64Array,
  /** Where it was when conditions were last polled, or where it has since arrived or been launched. */
  polledX: Float64Array,
  polledY: Float64Array,
};

const helm = {
  /** The velocity and the heading that its crew is steering toward. */
  wishX: Float64Array,
  wishY: Float64Array,
  course: Float64Array,
  /** 1 while the pilot aims the ship's fixed guns, in place of keeping to `course`. */
  aiming: Int32Array,
  /** How many courses clockwise of its wish it is steering to pass an obstacle. 0 when its way is clear. */
  swerve: Int32Array,
  /** After an attack run, it flies off until this tick. */
  breakUntil: Int32Array,
  /** The unit that led its formation at the start, and its own place in that unit's frame. */
  wing: Int32Array,
  slotX: Float64Array,
  slotY: Float64Array,
  /** The ship that it keeps formation on now, and the speed at which its wing cruises. 0 when it is in none. */
  leader: Int32Array,
  pace: Float64Array,
};

const intent = {
  /** Its place in STANCES. */
  stance: Int32Array,
  /** 1 when it is told to stay where it is, whatever it attacks. */
  holding: Int32Array,
  /** The tick on which it took up its present order, or -1 when it has none. */
  orderedAt: Int32Array,
  /** How many points of its route it has passed. */
  waypoint: Int32Array,
  /** 1 while it lies where a move ended, and the point of that move. */
  resting: Int32Array,
  restX: Float64Array,
  restY: Float64Array,
  /** The unit that its order tells it to attack. */
  ordered: Int32Array,
  /** The enemy that it makes for, and the same one if it can see and fight it. */
  sought: Int32Array,
  target: Int32Array,
  /** 1 when no active enemy is left, so that its target is a hulk. */
  finishing: Int32Array,
  /** The nearest that it has been to what it makes for. While it retreats, the farthest, negated. */
  closest: Float64Array,
  /** The last tick on which it hit something, or was not yet in range. */
  scoredAt: Int32Array,
  retreating: Int32Array,
  /** The enemy that it runs from. */
  threat: Int32Array,
  /** How long it has been unable to get away, as `morale` counts it. */
  cornered: Int32Array,
  triedEscape: Int32Array,
  /** For a launched craft: its carrier, the row of its hangar, and whether it is on its way back. */
  carrier: Int32Array,
  hangar: Int32Array,
  returning: Int32Array,
  /** In its hangar: when it can be launched again. */
  readyAt: Int32Array,
  /** For a disabled base: the faction that is taking it, and for how many decisions. */
  captor: Int32Array,
  captureTime: Int32Array,
};

/** Those from `drive` on follow from its modules and perks, and `recomputeStats` keeps them so. */
const condition = {
  shield: Float64Array,
  energy: Float64Array,
  crew: Int32Array,
  /** 1 when the people on its deck must be shared out over the posts anew. */
  mustering: Int32Array,
  weaponry: Float64Array,
  tactics: Float64Array,
  /** How far it sees and is seen where it is. */
  sight: Float64Array,
  /** When it was last hit. */
  hurtAt: Int32Array,
  /** When another unit last hit it, and of which faction. The roster has the factions that did before. */
  attackedAt: Int32Array,
  attackedBy: Int32Array,
  /** Until when it turns away some share of damage. */
  defendUntil: Int32Array,
  defendShare: Float64Array,
  /** Factors on its engine, its shield's capacity and its hangars' rate. */
  drive: Float64Array,
  shielding: Float64Array,
  launching: Float64Array,
  /** 1 while it has a bridge, if it was built with one. */
  commanded: Int32Array,
  /** How many of its guns work and have ammunition. */
  gunsLeft: Int32Array,
  stunned: Int32Array,
  damageTakenFactor: Float64Array,
  damageDealtFactor: Float64Array,
  /** Its newest perk. The roster has them all. */
  perk: Int32Array,
};

const tally = {
  shotsFired: Int32Array,
  hits: Int32Array,
  damageDealt: Float64Array,
  /** The tick on which it last changed to a status other than active, and the unit that did it. */
  lostAt: Int32Array,
  lostTo: Int32Array,
};

const projectile = {
  x: Float64Array,
  y: Float64Array,
  vx: Float64Array,
  vy: Float64Array,
  /** Seconds of flight left. */
  life: Float64Array,
  shooter: Int32Array,
  /** The number of the gun on the shooter's hull. */
  gun: Int32Array,
};

export const COLUMNS = {
  units: { ...identity, ...motion, ...helm, ...intent, ...condition, ...tally },
  mounts: {
    /** Its angle away from its facing. */
    swing: Float64Array,
    /** How far it has yet to turn, and how much the target's motion adds to that each tick. */
    lag: Float64Array,
    drift: Float64Array,
    /** The tick on which it must work its aim out again. */
    aimAt: Int32Array,
    /** Seconds until its next barrel is ready. */
    cooldown: Float64Array,
    /** The barrel that fired last. */
    barrel: Int32Array,
    /** Shots left, or -1 for no limit. */
    ammo: Int32Array,
    /** Of those, the rounds that have been carried to the gun, or -1 when none need be, and those on their way. */
    ready: Int32Array,
    underway: Int32Array,
    /** 1 while it has a post on the deck that is not manned. */
    unstaffed: Int32Array,
    /** 0 once its section or its module is lost. */
    working: Int32Array,
    /** Its place in ROLES. */
    role: Int32Array,
    /** 1 while the player works it. */
    manned: Int32Array,
    /** Why it has its target: a place in REASONS. */
    reason: Int32Array,
    ordered: Int32Array,
    /** It fires on a unit, or on the missile with the serial `quarry`. */
    target: Int32Array,
    quarry: Int32Array,
    firedAt: Int32Array,
    /** How many rounds it has fired. */
    fired: Int32Array,
    /** Where its last beam ended. */
    beamX: Float64Array,
    beamY: Float64Array,
  },
  sections: { health: Float64Array, armor: Float64Array },
  modules: { health: Float64Array },
  hangars: {
    /** Craft that have never been launched. */
    stock: Int32Array,
    /** Its active craft that are in space, and those that it holds again. */
    out: Int32Array,
    stowed: Int32Array,
    launches: Int32Array,
    /** Seconds until it can launch again. */
    cooldown: Float64Array,
  },
  abilities: { readyAt: Int32Array },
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
  /** The directions of each person's steps, as `crew/routes.ts` packs them. */
  routes: { steps: Int32Array },
  /** Bullets and energy bolts. */
  shots: {
    ...projectile,
    /** The serial of the missile that it was fired at. */
    quarry: Int32Array,
    /** The first tick on which it may meet something, as far as the next decision. -1 until it has looked ahead. */
    due: Int32Array,
    /** The one unit that it can meet then, or -1 when it may be any, or scenery. */
    near: Int32Array,
  },
  /** Rockets, missiles and torpedoes, in the order of their serials. */
  missiles: {
    ...projectile,
    serial: Int32Array,
    heading: Float64Array,
    /** The speed that its motor has given it. */
    pace: Float64Array,
    health: Float64Array,
    target: Int32Array,
  },
};
