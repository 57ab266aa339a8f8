import type * as z from 'zod';
import { LIMITS } from '../../limits';
import { choice, content, element, flag, link, many, quantity, text, whole } from '../fields/declare';

export const POST_KINDS = ['weapon', 'thruster', 'cockpit', 'supply'] as const;
export type PostKind = (typeof POST_KINDS)[number];

const walkingSpeed = quantity('cells/s', 0.1, 30);

const row = element('row', 'A line of cells from the tail to the nose. The first row is to port.', {
  cells: content.describe('One character a cell: `#` is wall, `.` is corridor, a letter is a post.'),
});

const floor = element('floor', 'Another kind of cell, such as a moving walkway or a crawlspace.', {
  mark: text.describe('The character that stands for it in the rows, such as `=`.'),
  speed: walkingSpeed.describe('How fast people walk on it.'),
});

export const post = element(
  'post',
  'A place where people work. Touching cells with its letter are one post.',
  {
    mark: text.describe('The letter that stands for it in the rows.'),
    kind: choice(POST_KINDS).default('weapon').describe('What works only while it is manned.'),
    mount: link('mount').optional().describe('For `weapon`: the mount that it works.'),
    crew: whole(1, LIMITS.deckPeople).default(1).describe('How many it needs. For `supply`, how many carry.'),
    start: whole(0, LIMITS.deckPeople)
      .optional()
      .describe('How many start here. Without it, as many as it needs.'),
    priority: quantity('', 0, 100)
      .optional()
      .describe('Higher is manned first. Without it: cockpit 40, thruster 30, weapon 20, supply 10.'),
    supplied: flag
      .default(true)
      .describe('For `weapon`: whether it fires only the rounds that are carried to it.'),
    load: whole(1, 1e6)
      .optional()
      .describe(
        'For `weapon`: the rounds that one person carries. Without it, those of two seconds of fire.',
      ),
    magazine: whole(1, 1e6)
      .optional()
      .describe('For `weapon`: the rounds that can lie at the gun. Without it, six loads.'),
  },
);

export const deck = element('deck', 'The inside of a hull, where its people walk between their posts.', {
  speed: walkingSpeed.default(3).describe('How fast people walk in corridors and posts.'),
  passing: quantity('', 0.05, 1)
    .default(0.25)
    .describe('The share of their speed that two keep while they pass each other in one cell.'),
  scent: quantity('', 0, 10)
    .default(1)
    .describe("How much people avoid each other's planned paths. With 0 they all take the shortest."),
  casualties: quantity('', 0, 10)
    .default(0.8)
    .describe(
      "A person's chance to die in a hit, as a multiple of the share of the section's health that it takes.",
    ),
  rows: many(row),
  floors: many(floor),
  posts: many(post),
});

export type Deck = z.infer<typeof deck>;
export type Post = z.infer<typeof post>;
