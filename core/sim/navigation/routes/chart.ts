/** What ships plan their routes round. It all follows from the saved state, and holds only until a unit moves. */
import { PointTree } from '../../../math/point-tree';
import { length, type Circle } from '../../../math/vector';
import { memoize } from '../../../memoize';
import { hullOfUnit, type Battle } from '../../battle';
import { areHostile } from '../../hostility';
import type { Rules } from '../../rules';
import { sideSees } from '../../sensors/sight';
import { ACTIVE } from '../../state';
import { gunOfProjectile, marginOf } from '../../weapons/projectiles';
import { Layer } from './layer';

/** A circle that harms ships which are faster than its safe speed. Mines and guns spare none. A solid circle has no such speed. */
export interface Hazard extends Circle {
  safeSpeed?: number;
}

export interface Hazards {
  /** Mines, the reach of stations, and debris, as far as there are any. The worst come first. */
  layers: Layer[];
  /** It changes when a hazard or a fixed hull comes or goes. */
  stamp: number;
}

const sceneryOf = memoize(({ obstacles, zones }: Rules) => ({
  rocks: new Layer(obstacles.map(({ x, y, radius }) => ({ x, y, radius }))),
  debris: new Layer(zones.filter(({ debris }) => debris > 0)),
}));

function hasAny({ circles }: Layer): boolean {
  return circles.length > 0;
}

export class Chart {
  /** The solid scenery, which also stops shots. */
  readonly rocks: Layer[];
  /** That, and the stations and bases. */
  readonly solids: Layer[];
  /** Whether there is nothing at all to go round. */
  readonly isOpen: boolean;
  /** The sum of `Field.work` for the routes that have been planned on it. */
  work = 0;
  private readonly fixed: number[];
  private readonly mines: number[] = [];
  private readonly hazards = new Map<number, Hazards>();

  constructor(private readonly battle: Battle) {
    const { rules, units, missiles, present } = battle;
    const { rocks, debris } = sceneryOf(rules);
    this.fixed = rules.hasFixed ? present.filter((unit) => !hullOfUnit(battle, unit).mobile) : [];
    for (let row = 0; row < missiles.count; row++) if (missiles.armedAt[row] > 0) this.mines.push(row);
    const hulls = this.fixed.map((unit) => ({
      x: units.x[unit],
      y: units.y[unit],
      radius: hullOfUnit(battle, unit).radius,
    }));
    this.rocks = [rocks].filter(hasAny);
    this.solids = [rocks, new Layer(hulls)].filter(hasAny);
    this.isOpen = this.solids.length === 0 && this.mines.length === 0 && !hasAny(debris);
  }

  /** The hazards to a faction that its side knows of. */
  hazardsTo(faction: number): Hazards {
    let hazards = this.hazards.get(faction);
    if (!hazards) {
      const [mines, stations] = [this.minesKnownTo(faction), this.stationsAgainst(faction)];
      const layers = [new Layer(mines), new Layer(stations), sceneryOf(this.battle.rules).debris];
      const stamp = [...mines, ...stations].reduce(
        (sum, { x, y }) => sum + Math.abs(x) + y + 1,
        this.fixed.length,
      );
      this.hazards.set(faction, (hazards = { layers: layers.filter(hasAny), stamp: Math.round(stamp) + 0 }));
    }
    return hazards;
  }

  private stationsAgainst(faction: number): Hazard[] {
    const { battle } = this;
    const { x, y, status, gunsLeft, faction: factions } = battle.units;
    const isThreat = (unit: number): boolean =>
      status[unit] === ACTIVE &&
      gunsLeft[unit] > 0 &&
      areHostile(battle, faction, factions[unit]) &&
      sideSees(battle, faction, unit);
    return this.fixed.filter(isThreat).map((unit) => {
      const { longestRange, gunSpan } = hullOfUnit(battle, unit);
      return { x: x[unit], y: y[unit], radius: longestRange + gunSpan, safeSpeed: 0 };
    });
  }

  /** A side knows of a mine that is within the sight and the sensors of any of its units. */
  private minesKnownTo(faction: number): Hazard[] {
    const { battle } = this;
    const { units, missiles, rules, active } = battle;
    const hostile = this.mines.filter((row) =>
      areHostile(battle, faction, units.faction[missiles.shooter[row]]),
    );
    if (hostile.length === 0) return [];
    const sightOf = (unit: number): number =>
      Math.min(units.sight[unit], hullOfUnit(battle, unit).sensorRange);
    const lookouts = new PointTree();
    let farthest = 0;
    for (const unit of active) {
      if (rules.sides[units.faction[unit]] !== rules.sides[faction]) continue;
      lookouts.add(unit, units.x[unit], units.y[unit]);
      farthest = Math.max(farthest, sightOf(unit));
    }
    lookouts.finish();
    return hostile.flatMap((row) => {
      const [x, y] = [missiles.x[row], missiles.y[row]];
      const best = { item: -1, squared: farthest * farthest };
      const accepts = (unit: number): boolean =>
        length(units.x[unit] - x, units.y[unit] - y) <= sightOf(unit);
      lookouts.search({ x, y, accepts, winsTie: () => false }, best);
      const { weapon } = gunOfProjectile(battle, missiles, row);
      return best.item < 0 ? [] : { x, y, radius: marginOf(weapon, missiles.stage[row]), safeSpeed: 0 };
    });
  }
}
