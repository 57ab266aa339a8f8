import RAPIER from '@dimforge/rapier2d-compat';
import { hullOfUnit, type Battle } from '../core/sim/battle';
import { TICK } from '../core/sim/clock';

/** The physics of a battle in Rapier: a round body for each ship, and a ray cast for each shot. */
export class RapierTwin {
  private readonly world = new RAPIER.World({ x: 0, y: 0 });
  private readonly bodies: RAPIER.RigidBody[];
  private readonly ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });

  constructor(private readonly battle: Battle) {
    const { x, y } = battle.units;
    this.world.timestep = TICK;
    this.bodies = battle.live.map((unit) => {
      const body = this.world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic().setTranslation(x[unit], y[unit]),
      );
      this.world.createCollider(RAPIER.ColliderDesc.ball(hullOfUnit(battle, unit).radius), body);
      return body;
    });
  }

  /** Gives each body the velocity that takes it to where its ship is. This is not timed. */
  follow(): void {
    const { x, y } = this.battle.units;
    this.bodies.forEach((body, unit) => {
      const at = body.translation();
      body.setLinvel({ x: (x[unit] - at.x) / TICK, y: (y[unit] - at.y) / TICK }, true);
    });
  }

  /** Returns how many rays met a body. */
  step(): number {
    const { world, ray } = this;
    const { x, y, vx, vy, count } = this.battle.shots;
    world.step();
    let met = 0;
    for (let shot = 0; shot < count; shot++) {
      [ray.origin.x, ray.origin.y, ray.dir.x, ray.dir.y] = [x[shot], y[shot], vx[shot], vy[shot]];
      if (world.castRay(ray, TICK, true)) met++;
    }
    return met;
  }

  free(): void {
    this.world.free();
  }
}
