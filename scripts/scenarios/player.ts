/** A scripted player, who gives only a player's commands, and looks at the battle twice a second. */
import { degrees } from '../../core/math/trig';
import { hullOfUnit, idOfFaction, isActive, secondsOf, type Battle } from '../../core/sim/battle';
import { ticksIn } from '../../core/sim/clock';
import type { Command, CommandOf } from '../../core/sim/commands';
import { obey } from '../../core/sim/player/obey';
import { sideSees } from '../../core/sim/sensors/sight';
import { step } from '../../core/sim/step';

type Condition = () => boolean;

/** A way to play a scenario. It gives commands, and yields what it waits for before the next. */
export type Line = (you: Player) => Generator<Condition, void, void>;

const REACTION_TICKS = ticksIn(0.5);

/** Units are named by words with spaces between them. Each is the id of a unit, a group, a type or a faction. */
export class Player {
  constructor(readonly battle: Battle) {}

  /** The active units that are named. */
  units(names: string): number[] {
    const { battle } = this;
    const words = names.split(' ');
    return battle.active.filter((unit) => {
      const { origin, group } = battle.state.roster[unit];
      const own = [
        origin,
        group,
        hullOfUnit(battle, unit).type.id,
        idOfFaction(battle, battle.units.faction[unit]),
      ];
      return isActive(battle, unit) && words.some((word) => own.includes(word));
    });
  }

  /** Those of them that the player can see. */
  seen(names: string): number[] {
    return this.units(names).filter((unit) => sideSees(this.battle, this.battle.rules.player, unit));
  }

  give(command: Command): void {
    obey(this.battle, command);
  }

  order(names: string, order: CommandOf<'order'>['order'], queue = false): void {
    this.give({ type: 'order', units: this.units(names), order, queue });
  }

  /** Sends ships through some points, and has them hold at the last. */
  send(names: string, ...points: [x: number, y: number][]): void {
    points.forEach(([x, y], i) => this.order(names, { tag: 'move', x, y }, i > 0));
    this.order(names, { tag: 'hold' }, true);
  }

  /** Gives an order about the first of some units that can be seen. */
  target(names: string, tag: 'attack' | 'guard' | 'capture', targets: string): void {
    const target = this.seen(targets).at(0);
    if (target !== undefined) this.order(names, { tag, target });
  }

  /** Before the clock starts, moves some units by some metres. */
  deploy(names: string, dx: number, dy: number): void {
    const { x, y, heading } = this.battle.units;
    const places = this.units(names).map((unit) => ({
      unit,
      x: x[unit] + dx,
      y: y[unit] + dy,
      heading: degrees(heading[unit]),
    }));
    this.give({ type: 'place', places });
    if (places.some((place) => x[place.unit] !== place.x)) throw new Error(`${names} cannot be placed there`);
  }

  /** Hands ships to the commander. */
  delegate(names: string): void {
    this.give({ type: 'delegate', units: this.units(names) });
  }

  /** Leaves ships to their crews. */
  release(names: string): void {
    this.order(names, { tag: 'stop' });
  }

  /** Has ships attack some enemies one at a time, until none of those is to be seen. */
  *destroy(names: string, targets: string): ReturnType<Line> {
    for (let seen = this.seen(targets); seen.length > 0; seen = this.seen(targets)) {
      const [target] = seen;
      this.order(names, { tag: 'attack', target });
      yield () => !this.seen(targets).includes(target);
    }
  }

  after(seconds: number): Condition {
    const then = secondsOf(this.battle) + seconds;
    return () => secondsOf(this.battle) >= then;
  }

  sighted(names: string): Condition {
    return () => this.seen(names).length > 0;
  }

  /** Holds once no more than `most` of some units are active. */
  downTo(names: string, most = 0): Condition {
    return () => this.units(names).length <= most;
  }

  /** Holds once one of some units is within some metres of a point. */
  near(names: string, [x, y]: [number, number], metres: number): Condition {
    const { units } = this.battle;
    return () => this.seen(names).some((unit) => Math.hypot(units.x[unit] - x, units.y[unit] - y) <= metres);
  }
}

/** Plays a battle to its end: by a line, or without one by the crews alone. */
export function playOut(battle: Battle, line?: Line): void {
  const you = new Player(battle);
  const script = line?.(you);
  if (script) you.give({ type: 'seat', seat: 'command' });
  let awaited: Condition | undefined = () => true;
  while (!battle.state.result) {
    if (battle.state.tick % REACTION_TICKS === 0 && awaited?.()) awaited = script?.next().value ?? undefined;
    step(battle);
  }
}
