import type * as z from 'zod';
import { changesTo } from '../fields/changes';
import { element, many, one, quantity, references } from '../fields/declare';
import { identity, offeredFor } from './common';
import { energy, hangar, section, sensors, shield } from './fittings';
import { engine, hull, skills, tactics } from './ship';

export const tacticsChanges = changesTo(tactics);

export const upgrade = element(
  'upgrade',
  'Changes to a ship, which a fit puts into one of its upgrade slots.',
  {
    ...identity,
    cost: quantity('', -1e9, 1e9)
      .default(0)
      .describe("What it adds to the ship's cost. A drawback may take some off."),
    for: offeredFor,
    abilities: references('ability').default([]).describe('Abilities that it adds.'),
    hull: one(changesTo(hull)),
    engine: one(changesTo(engine, "Changes to the ship's `<engine>`. A station or base ignores them.")),
    shield: one(changesTo(shield)),
    energy: one(changesTo(energy)),
    sensors: one(changesTo(sensors)),
    sections: many(changesTo(section, 'Changes to one section of the ship, or to all.')),
    hangars: many(
      changesTo(hangar, 'Changes to one hangar or to all. With a new `id` and a `ship`, it adds one.'),
    ),
    tactics: one(tacticsChanges),
    skills: one(changesTo(skills)),
  },
);

export type Upgrade = z.infer<typeof upgrade>;
