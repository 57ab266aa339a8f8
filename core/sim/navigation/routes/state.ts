import { z } from 'zod';

const point = z.object({ x: z.number(), y: z.number() });

/** The route that a ship is flying, as it is saved with its record. */
export const routeSchema = z.object({
  /** The corners that are still ahead, and last its end. None if the search gave up. */
  points: z.array(point),
  /** Where the ship's goal was when the route was planned. */
  goal: point,
  /** Whether it ends at the goal, and not merely as near as a ship can come. */
  arrives: z.boolean(),
  /** The tick on which it was planned, and the chart's stamp then. */
  plannedAt: z.number().int(),
  stamp: z.number(),
});

export type Route = z.infer<typeof routeSchema>;
