import { length, type Point } from '../../../../core/math/vector';

/** What the camera follows: a ship, or one of its turrets. */
export interface ChaseSubject extends Point {
  /** A change of it starts a glide from the old subject to the new. */
  id: string;
  /** Where its nose or its barrel points, in radians. */
  heading: number;
  /** Its velocity, as shares of its top speed. */
  pace: Point;
  /** How many metres around it are kept in view. */
  reach: number;
}

/** A value that trails another through two lags in a row, so that it starts softly and cannot overshoot. */
interface Trailing {
  halfway: number;
  value: number;
}

/**
 * The chase camera. It leads by what the ship's forces have added up to: turning has given it a heading,
 * and thrust a velocity. Neither returns when the force ends, so the camera has nothing to spring back from.
 */
export interface Chase {
  subject: ChaseSubject;
  /** As shares of the view's shorter side, so that no zoom can push the subject out of sight. */
  leadX: Trailing;
  leadY: Trailing;
  /** The metres that are left of a glide. */
  glideX: Trailing;
  glideY: Trailing;
  /** The logarithm of the metres from the view's middle to its nearer edge. */
  scale: Trailing;
}

interface Shot extends Point {
  zoom: number;
}

const NOSE_LEAD = 0.05;
const PACE_LEAD = 0.075;
const LEAD_SECONDS = 0.4;
const GLIDE_SECONDS = 0.11;
const SCALE_SECONDS = 0.25;

function resting(value: number): Trailing {
  return { halfway: value, value };
}

/** The exact solution for a goal that holds still, so one long frame does what many short ones do. */
function trail({ halfway, value }: Trailing, goal: number, lags: number): Trailing {
  const left = Math.exp(-lags);
  return {
    halfway: goal + (halfway - goal) * left,
    value: goal + (value - goal + (halfway - goal) * lags) * left,
  };
}

/** A chase that sets out from what the view shows now. `side` is the view's shorter side in pixels. */
export function startChase(subject: ChaseSubject, from: Shot, side: number): Chase {
  return {
    subject,
    leadX: resting(0),
    leadY: resting(0),
    glideX: resting(from.x - subject.x),
    glideY: resting(from.y - subject.y),
    scale: resting(Math.log(side / 2 / from.zoom)),
  };
}

/** The chase some seconds later. A calm one, for reduced motion, is fixed on its subject and cuts to the next. */
export function chaseOn(chase: Chase, subject: ChaseSubject, seconds: number, calm = false): Chase {
  if (calm) return startChase(subject, { x: subject.x, y: subject.y, zoom: 1 }, 2 * subject.reach);
  const { heading, pace, reach } = subject;
  const speed = length(pace.x, pace.y);
  const lean = PACE_LEAD / Math.max(1, speed);
  const glide = (left: Trailing, jump: number): Trailing =>
    trail(subject.id === chase.subject.id ? left : resting(left.value + jump), 0, seconds / GLIDE_SECONDS);
  return {
    subject,
    leadX: trail(chase.leadX, Math.cos(heading) * NOSE_LEAD + pace.x * lean, seconds / LEAD_SECONDS),
    leadY: trail(chase.leadY, Math.sin(heading) * NOSE_LEAD + pace.y * lean, seconds / LEAD_SECONDS),
    glideX: glide(chase.glideX, chase.subject.x - subject.x),
    glideY: glide(chase.glideY, chase.subject.y - subject.y),
    // The view widens by what the lead takes from behind the subject.
    scale: trail(
      chase.scale,
      Math.log(reach / (1 - 2 * (NOSE_LEAD + speed * lean))),
      seconds / SCALE_SECONDS,
    ),
  };
}

/** The middle and zoom of the view. `nearness` is how far the user has zoomed in. */
export function shotOf(
  { subject, leadX, leadY, glideX, glideY, scale }: Chase,
  side: number,
  nearness = 1,
): Shot {
  const metres = (2 * Math.exp(scale.value)) / nearness;
  return {
    x: subject.x + glideX.value + leadX.value * metres,
    y: subject.y + glideY.value + leadY.value * metres,
    zoom: side / metres,
  };
}
