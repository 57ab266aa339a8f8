import { displayName } from '../../../../core/content/definitions/common';
import { boxAround, clamp, distance, type Box, type Circle, type Point } from '../../../../core/math/vector';
import { objectiveText } from '../../../../core/scenario/elements/logic';
import { namesOf, type Names } from '../../../../core/scenario/names';
import type { Prop } from '../../../../core/scenario/elements/objects';
import { plainText } from '../../../../core/scenario/elements/prompts';
import type { ObjectiveState } from '../../../../core/scenario/contexts/world';
import { TICK } from '../../../../core/sim/clock';
import type { Hull } from '../../../../core/sim/hull';
import { rulesOf, type Rules } from '../../../../core/sim/rules';
import { playersZones } from '../../../../core/sim/player/deployment';
import { isCloakedFrom } from '../../../../core/sim/sensors/sight';
import type { Setup } from '../../../../core/sim/setup';
import { ACTIVE, DISABLED, ESCAPED, IN_SPACE, type UnitRecord } from '../../../../core/sim/state';
import { CAPTURE_DECISIONS, CAPTURE_GAP } from '../../../../core/sim/damage/capture-terms';
import { nameOfUnit } from '../../../../core/sim/unit-name';
import { INK } from '../../../canvas/colors';
import type { Placement } from '../../../canvas/pen';
import { reactTo } from './reactions';
import { seeDecks, type SeenDeck } from './decks';
import type { FeedLine } from './feed';
import { Effects } from '../paint/effects';
import { Trails } from '../paint/trails';
import type { Frame } from '../worker/simulation';
import { SteadyCount } from '../paint/steady-count';
import { defendersOf } from '../../../../core/sim/damage/boarding-parties';

export interface Message {
  /** Battle time in seconds. */
  t: number;
  /** It may hold key prompts. */
  text: string;
  speaker?: { name: string; color: string };
}

/** Word that an objective has been set or settled. */
interface Notice extends Message {
  state: ObjectiveState;
  /** Why it failed by itself. */
  reason?: string;
}

/** What the window knows of a battle: the newest frame, and what it has gathered from those before. */
export class BattleView {
  readonly rules: Rules;
  readonly colors: string[];
  readonly names: Names;
  /** Each unit's record as it arrived. Only the inspected unit's orders and perks are kept up to date. */
  readonly roster: UnitRecord[] = [];
  /** What can be flown through comes first, to lie under the rest. */
  readonly props: Prop[];
  readonly commanders = new Set<number>();
  readonly trails = new Trails();
  readonly effects = new Effects();
  /** How many of each the painter has in view, which sets its level of detail. */
  readonly inView = {
    units: new SteadyCount(),
    shots: new SteadyCount(),
    missiles: new SteadyCount(),
    mines: new SteadyCount(),
  };
  decks = new Map<number, SeenDeck>();
  messages: Message[] = [];
  notices: Notice[] = [];
  news: FeedLine[] = [];
  /** The units that are in space, whatever their status, but for the hidden ones. */
  present: number[] = [];
  /** The units that a cloak hides from the player's side. Nothing on the screen may give them away. */
  readonly hidden = new Set<number>();
  /** The moment that is drawn, in ticks. It trails the frame by up to one, which makes motion smooth. */
  clock: number;
  /** Seconds since the battle ended, during which the last explosions play out. */
  aftermath = 0;
  /** Told of each frame once it has been taken. */
  onFrame?: (frame: Frame) => void;
  private fight?: { frame: Frame; box?: Box };
  private readonly numbers = new Map<string, number>();
  private readonly arrivals = new Map<string, number>();

  constructor(
    readonly setup: Setup,
    public frame: Frame,
    public seesAll = false,
  ) {
    this.rules = rulesOf(setup);
    this.names = namesOf(setup.scenario);
    this.colors = setup.scenario.factions.map(({ color }) => color ?? INK.unknown);
    const layerOf = ({ type }: Prop): number => Number(setup.scenery[type].solid);
    this.props = setup.scenario.props.toSorted((a, b) => layerOf(a) - layerOf(b));
    this.clock = frame.tick;
    this.take(frame);
  }

  /** How far behind the frame the drawing is, in seconds. */
  get lag(): number {
    return clamp(this.frame.tick - this.clock, 0, 1) * TICK;
  }

  get units(): Frame['units'] {
    return this.frame.units;
  }

  get seconds(): number {
    return this.frame.tick * TICK - this.lag + this.aftermath;
  }

  take(frame: Frame): void {
    if (frame.keepsHolds) frame.trade.holds = this.frame.trade.holds;
    this.frame = frame;
    for (const record of frame.arrived) {
      const unit = this.roster.push(record) - 1;
      const commands = this.setup.scenario.factions.some(({ command }) => command === record.origin);
      if (commands && !this.arrivals.has(record.origin)) this.commanders.add(unit);
      this.numbers.set(record.id, unit);
      this.arrivals.set(record.origin, unit);
    }
    this.findPresent();
    this.trails.extend(this);
    this.decks = seeDecks(this);
    for (const event of frame.events) reactTo(this, event);
    this.onFrame?.(frame);
  }

  /** The debugger sees through cloaks. */
  setSeesAll(seesAll: boolean): void {
    if (seesAll === this.seesAll) return;
    this.seesAll = seesAll;
    this.fight = undefined;
    this.findPresent();
  }

  /** Nothing is hidden from a spectator, or once the battle is over. */
  private findPresent(): void {
    const { rules, frame, hidden } = this;
    hidden.clear();
    if (rules.hasCloaks && rules.player >= 0 && !this.seesAll && !frame.summary)
      for (const unit of this.roster.keys()) if (isCloakedFrom(this, rules.player, unit)) hidden.add(unit);
    this.present = [...this.roster.keys()].filter((unit) => this.isPresent(unit));
  }

  /** The battle at another moment. What had been said by then is still there to read. */
  at(frame: Frame): BattleView {
    const moved = new BattleView(this.setup, frame, this.seesAll);
    const isSaid = ({ t }: { t: number }): boolean => Math.round(t / TICK) <= frame.tick;
    moved.messages = this.messages.filter(isSaid);
    moved.notices = this.notices.filter(isSaid);
    moved.news = this.news.filter(isSaid);
    return moved;
  }

  /** What an objective tells the player, with its key prompts. */
  objectiveWords(id: string): string {
    const { objectives, numbers } = this.rules.plan;
    const { value } = objectives[numbers.objective.get(id) ?? 0];
    const { text = '' } = value;
    // With no words but those for modes, there would be nothing to read in the others.
    return plainText(text) ? text : `${objectiveText(value, this.names)} ${text}`.trim();
  }

  /** The unit that an event names, or -1 for a missile. */
  numberOf(id: string): number {
    return this.numbers.get(id) ?? -1;
  }

  /** The unit that an order names: the last to arrive under that id of the scenario. */
  lastOf(id: string): number | undefined {
    // The player's orders name one arrival among several, as in `raider#2`.
    return this.arrivals.get(id) ?? this.numbers.get(id) ?? this.numbers.get(id.replace(/#1$/, ''));
  }

  isStowed(unit: number): boolean {
    return this.frame.units.location[unit] !== IN_SPACE;
  }

  isPresent(unit: number): boolean {
    return this.frame.units.status[unit] < ESCAPED && !this.isStowed(unit) && !this.hidden.has(unit);
  }

  factionName(faction: number): string {
    return displayName(this.setup.scenario.factions[faction]);
  }

  hullOf(unit: number): Hull {
    return this.rules.hulls[this.frame.units.hull[unit]];
  }

  colorOf(unit: number): string {
    return this.colors[this.frame.units.faction[unit]];
  }

  nameOf(unit: number): string {
    return nameOfUnit({ rules: this.rules, units: this.frame.units }, this.roster, unit);
  }

  /** Where a unit is at the moment that is drawn. */
  poseOf(unit: number): Placement {
    const { x, y, vx, vy, heading, spin } = this.frame.units;
    const lag = this.isPresent(unit) ? this.lag : 0;
    return {
      x: x[unit] - vx[unit] * lag,
      y: y[unit] - vy[unit] * lag,
      heading: heading[unit] - (spin[unit] * lag) / TICK,
    };
  }

  /** Where on the table a point of a unit's hull is. */
  pointOn(unit: number, spot: Point): Point {
    const { x, y, heading } = this.poseOf(unit);
    const [c, s] = [Math.cos(heading), Math.sin(heading)];
    return { x: x + spot.x * c - spot.y * s, y: y + spot.x * s + spot.y * c };
  }

  circleOf(unit: number): Circle {
    const { x, y } = this.poseOf(unit);
    return { x, y, radius: this.hullOf(unit).radius };
  }

  /** How far the capture of a unit has come, from 0 to 1. For a boarding that is the boarders' share of the fighters. */
  captureOf(unit: number): number {
    const { status, captureTime, boarders } = this.frame.units;
    if (boarders[unit] > 0) return boarders[unit] / (boarders[unit] + defendersOf(this, unit));
    return status[unit] === DISABLED ? captureTime[unit] / CAPTURE_DECISIONS : 0;
  }

  /** What is left of a unit's health and armor, or of one section's, from 0 to 1. */
  conditionOf(unit: number, only?: number): number {
    const { units, sections } = this.frame;
    let left = 0;
    let whole = 0;
    this.hullOf(unit).sections.forEach(({ health, armor }, section) => {
      if (only !== undefined && section !== only) return;
      left +=
        sections.health[units.firstSection[unit] + section] +
        sections.armor[units.firstSection[unit] + section];
      whole += health + armor;
    });
    return left / whole;
  }

  /**
   * Where the fight is: the units that can reach their targets, those targets, and the units that are
   * being taken. Without any, every active unit. At the start, the deployment zones too.
   */
  fightBox(): Box | undefined {
    if (this.fight?.frame !== this.frame) this.fight = { frame: this.frame, box: this.findFight() };
    return this.fight.box;
  }

  private findFight(): Box | undefined {
    const { target, status, retreating } = this.frame.units;
    const canReach = (unit: number): boolean =>
      this.hullOf(unit).mobile ||
      distance(this.circleOf(unit), this.circleOf(target[unit])) <= this.hullOf(unit).longestRange;
    const fighting = new Set<number>();
    for (const unit of this.present) {
      if (this.captureOf(unit) > 0) fighting.add(unit);
      else if (target[unit] >= 0 && !retreating[unit] && canReach(unit)) fighting.add(unit).add(target[unit]);
    }
    for (const unit of this.hidden) fighting.delete(unit);
    const shown = fighting.size > 0 ? [...fighting] : this.present.filter((unit) => status[unit] === ACTIVE);
    const room = (unit: number): Circle => {
      const { x, y, radius } = this.circleOf(unit);
      return { x, y, radius: radius + (this.captureOf(unit) > 0 ? CAPTURE_GAP : 80) };
    };
    return boxAround([...shown.map(room), ...(this.frame.tick === 0 ? playersZones(this) : [])]);
  }
}
