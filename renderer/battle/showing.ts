import { displayName } from '../../core/content/definitions/common';
import { boxAround, distance, type Box, type Circle } from '../../core/math/vector';
import { TICK } from '../../core/sim/clock';
import type { Hull } from '../../core/sim/hull';
import { rulesOf, type Rules } from '../../core/sim/rules';
import type { Setup } from '../../core/sim/setup';
import { ACTIVE, type UnitRecord } from '../../core/sim/state';
import { INK } from '../canvas/colors';
import { Effects } from './effects';
import type { Frame } from './simulation';

export interface Message {
  /** Battle time in seconds. */
  t: number;
  text: string;
}

const MOST_MESSAGES = 5;

/** What the window knows of a battle: the newest frame, and what it has gathered from those before. */
export class Showing {
  readonly rules: Rules;
  readonly colors: string[];
  readonly roster: UnitRecord[] = [];
  readonly effects = new Effects();
  messages: Message[] = [];
  /** The moment that is drawn, in ticks. It trails the frame by up to one, which makes motion smooth. */
  clock: number;
  /** Seconds since the battle ended, during which the last explosions play out. */
  aftermath = 0;
  private readonly numbers = new Map<string, number>();

  constructor(
    readonly setup: Setup,
    public frame: Frame,
  ) {
    this.rules = rulesOf(setup);
    this.colors = setup.scenario.factions.map(({ color }) => color ?? INK.unknown);
    this.clock = frame.tick;
    this.take(frame);
  }

  /** How far behind the frame the drawing is, in seconds. */
  get lag(): number {
    return Math.min(1, Math.max(0, this.frame.tick - this.clock)) * TICK;
  }

  get seconds(): number {
    return this.frame.tick * TICK - this.lag + this.aftermath;
  }

  take(frame: Frame): void {
    this.frame = frame;
    for (const record of frame.arrived) this.numbers.set(record.id, this.roster.push(record) - 1);
    for (const event of frame.events) {
      if (event.type === 'hit')
        this.effects.add('spark', event.t, { ...event, radius: 4 + Math.sqrt(event.damage) * 2 }, INK.flame);
      else if (event.type === 'message') this.messages = [...this.messages, event].slice(-MOST_MESSAGES);
      else if (event.type === 'status' || event.type === 'spawn') {
        const unit = this.numbers.get(event.unit) ?? 0;
        this.effects.add(
          event.type === 'spawn' ? 'warp' : 'blast',
          event.t,
          this.circleOf(unit),
          this.colorOf(unit),
        );
      }
    }
  }

  hullOf(unit: number): Hull {
    return this.rules.hulls[this.frame.units.hull[unit]];
  }

  colorOf(unit: number): string {
    return this.colors[this.frame.units.faction[unit]];
  }

  nameOf(unit: number): string {
    return displayName(this.roster[unit]);
  }

  circleOf(unit: number): Circle {
    const { x, y } = this.frame.units;
    return { x: x[unit], y: y[unit], radius: this.hullOf(unit).radius };
  }

  activeUnits(): number[] {
    return [...this.roster.keys()].filter((unit) => this.frame.units.status[unit] === ACTIVE);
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

  /** Where the fight is: the units that can reach their targets, and those targets. Without any, every unit. */
  fightBox(): Box | undefined {
    const { target } = this.frame.units;
    const active = this.activeUnits();
    const canReach = (unit: number): boolean =>
      this.hullOf(unit).mobile ||
      distance(this.circleOf(unit), this.circleOf(target[unit])) <= this.hullOf(unit).longestRange;
    const fighting = active.flatMap((unit) =>
      target[unit] >= 0 && canReach(unit) ? [unit, target[unit]] : [],
    );
    const room = (unit: number): Circle => ({
      ...this.circleOf(unit),
      radius: this.hullOf(unit).radius + 80,
    });
    return boxAround((fighting.length > 0 ? fighting : active).map(room));
  }
}
