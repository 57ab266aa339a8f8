import type { Point } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import { chain, detonation, flak, flash, shock, split, sweep } from './blast-effects';
import { eased, paintSplinters, type Paint } from './effect';
import { afflict, arcFlash, glance, pierce, shove } from './hit-effects';
import { bubbleOf, crescentOf, fireballOf, streakOf } from './lights';
import { veil } from './cloaks';

const spark: Paint = (painter, place, { radius, twist }, age) => {
  const pixels = radius * painter.view.zoom;
  if (pixels < 1.5) return painter.dot('#ffffff', place.x, place.y);
  painter.glow(place.x, place.y, pixels * 1.3 + 2, INK.fire);
  painter.glow(place.x, place.y, pixels * 0.6 * (1 - age) + 1, '#ffffff');
  if (pixels >= 8) paintSplinters(painter, place, 5, radius * (0.6 + age * 1.4), age, twist);
};

/** The side of a shield that was hit lights up. */
const ripple: Paint = (painter, place, { radius, angle = 0 }, age) => {
  const pixels = painter.pixelsOf(radius);
  if (pixels < 10 || pixels > 200) painter.arc(place, pixels, angle - 0.6, angle + 0.6, INK.shield, 1.5);
  else painter.disc(crescentOf(INK.shield), { ...place, heading: angle }, pixels * (1 + age * 0.04));
};

/** A small explosion: a warhead, a module, or a missile that is shot down. */
const burst: Paint = (painter, place, { radius, color, twist }, age) => {
  const metres = Math.max(radius, 5 / painter.view.zoom);
  const pixels = metres * painter.view.zoom;
  painter.disc(fireballOf(color), { ...place, heading: twist }, pixels * (0.8 + eased(age) * 1.1));
  painter.glow(place.x, place.y, pixels * (1 - age), '#ffffff');
  paintSplinters(painter, place, 7, metres * (0.8 + eased(age) * 1.6), age, twist);
};

const blast: Paint = (painter, place, { radius, color, twist }, age) => {
  const { context, view } = painter;
  const metres = Math.max(radius, 5 / view.zoom);
  const pixels = metres * view.zoom;
  const spread = eased(age);
  context.globalAlpha = 1 - age ** 1.4;
  painter.disc(fireballOf(INK.fire), { ...place, heading: twist + age * 0.4 }, pixels * (1.4 + spread * 1.9));
  painter.glow(place.x, place.y, pixels * 2.2 * (1 - spread) + 1, '#ffffff');
  if (pixels <= 8) return paintSplinters(painter, place, 5, metres * spread * 4, age, twist);
  painter.disc(fireballOf(INK.flame), { ...place, heading: -twist - age }, pixels * 1.5 * (1 - age));
  for (let ember = 0; ember < 12; ember++) {
    const heading = twist + ember * 2.4;
    const far = metres * spread * (2.2 + ((ember * 7) % 5) * 0.6);
    const [x, y] = [place.x + Math.cos(heading) * far, place.y + Math.sin(heading) * far];
    painter.streak(
      streakOf(INK.fire),
      { x, y, heading },
      far * view.zoom * 0.5 * (1 - age),
      3 + pixels * 0.08,
    );
  }
  context.globalAlpha = 0.7 * (1 - age) ** 4;
  painter.disc(bubbleOf(color), { ...place, heading: 0 }, pixels * (1 + spread * 3.4));
};

/** A ring that spreads. */
const wave: Paint = (painter, { x, y }, { radius, color }, age) =>
  painter.ring(x, y, radius * (1 + eased(age) * 1.2), color, { width: 2.5 - age * 2, pad: age * 10 });

/** A ring that closes in. */
const gather: Paint = (painter, { x, y }, { radius, color }, age) => {
  painter.glow(x, y, painter.pixelsOf(radius) * 1.8 * (1 - age), color);
  painter.ring(x, y, radius * (3 - eased(age) * 2), color, { width: 1.5, pad: 8 * (1 - age) });
};

/** A flash, and a streak along the way that the ship went. */
const jump: Paint = (painter, { x, y }, { radius, color, angle = 0 }, age) => {
  const pixels = painter.pixelsOf(radius);
  const [alongX, alongY] = [Math.cos(angle), Math.sin(angle)].map(
    (part) => (part * pixels) / painter.view.zoom,
  );
  const [start, end] = [age * age * 12, 1 + eased(age) * 13];
  painter.glow(x, y, pixels * 3 * (1 - age), INK.shield);
  painter.glow(x, y, pixels * 1.4 * (1 - age), '#ffffff');
  for (const [ink, width] of [
    [color, 0.35],
    ['#ffffff', 0.12],
  ] as const)
    painter.line(
      x + alongX * start,
      y + alongY * start,
      x + alongX * end,
      y + alongY * end,
      ink,
      1 + pixels * width * (1 - age),
    );
  painter.ring(x, y, radius * (0.5 + eased(age) * 2), INK.shield, { pad: age * 8 });
};

/** A rift that stands across a ship's way, and the streaks of its passage behind it (-1) or ahead of it (1). */
function warp(way: 1 | -1): Paint {
  return (painter, { x, y }, { radius, color, angle = 0, twist }, age) => {
    const { context, view } = painter;
    const pixels = Math.max(9, painter.pixelsOf(radius));
    const metres = pixels / view.zoom;
    const [c, s] = [Math.cos(angle) * metres, Math.sin(angle) * metres];
    const at = (along: number, across: number): [number, number] => [
      x + c * along - s * across,
      y + s * along + c * across,
    ];
    const left = 1 - eased(age);
    for (let streak = -4; streak <= 4; streak++) {
      const length = (13 - Math.abs(streak) * 2) * (0.8 + 0.2 * Math.sin(twist + streak * 5));
      const [near, far] = way < 0 ? [0, length * left] : [length * age * age, length * (1 - left) + 1];
      for (const [share, width] of [
        [1, 0.04],
        [0.55, 0.1],
      ]) {
        const tip = near + (far - near) * share;
        context.globalAlpha = (1 - age) * 0.55;
        painter.line(
          ...at(near * way, streak * 0.2),
          ...at(tip * way, streak * 0.2 * (1 - share * 0.6)),
          streak % 2 === 0 ? INK.shield : color,
          0.5 + pixels * width,
        );
      }
    }
    const opening = Math.sin(Math.PI * (0.15 + 0.85 * age) ** 0.7);
    for (let hoop = 0; hoop < 3; hoop++) {
      const [hoopX, hoopY] = at(way * (0.9 + hoop * (0.8 + age * 1.4)), 0);
      const size = pixels * opening * (2.2 - hoop * 0.55);
      context.beginPath();
      context.ellipse(
        painter.screenX(hoopX),
        painter.screenY(hoopY),
        size * 0.3,
        size,
        angle,
        0,
        Math.PI * 2,
      );
      for (const [ink, width, alpha] of [
        [color, 7, 0.3],
        [INK.shield, 1.5, 1],
      ] as const) {
        context.globalAlpha = ((1 - age) * alpha) / (1 + hoop * 0.6);
        context.strokeStyle = ink;
        context.lineWidth = width;
        context.stroke();
      }
    }
    context.globalAlpha = 1 - age;
    painter.glow(x, y, pixels * (1.5 + 2.5 * left), color);
    painter.glow(x, y, pixels * 2 * left + 1, '#ffffff');
  };
}

/** A flare of the catapult behind a craft that a trigger launches. */
const launch: Paint = (painter, place, effect, age) => {
  const { radius, angle = 0 } = effect;
  const back = radius * (1 + eased(age) * 2);
  const [x, y] = [place.x - Math.cos(angle) * back, place.y - Math.sin(angle) * back];
  painter.glow(x, y, painter.pixelsOf(radius) * 1.5 * (1 - age) + 2, INK.flame);
  painter.line(x, y, place.x, place.y, INK.flame, 2);
  wave(painter, place, effect, age);
};

/** A craft that an ability launches is tied to its ship for a moment. */
const deploy: Paint = (painter, place, effect, age) => {
  const { x, y } = effect.from?.() ?? place;
  painter.line(x, y, place.x, place.y, effect.color, 2.5 * (1 - age));
  gather(painter, place, effect, age);
};

/** An ability reaches from its user to its target, and its name rises from there. */
const ability: Paint = (painter, place, effect, age) => {
  const { from = effect.at, radius, color, text = '', twist } = effect;
  const source = from();
  const [spanX, spanY] = [place.x - source.x, place.y - source.y];
  const bend = (share: number): Point => {
    const aside = Math.sin(share * Math.PI) * Math.sin(share * 19 + twist - age * 14) * 0.025;
    return { x: source.x + spanX * share - spanY * aside, y: source.y + spanY * share + spanX * aside };
  };
  painter.label(
    text,
    place.x,
    place.y - (painter.pixelsOf(radius) + 46 + age * 12) / painter.view.zoom,
    0,
    color,
  );
  painter.context.globalAlpha = Math.max(0, 1 - age * 1.6);
  for (let piece = 0; piece < 24; piece++) {
    const [a, b] = [bend(piece / 24), bend((piece + 1) / 24)];
    painter.line(a.x, a.y, b.x, b.y, color, 1.5);
  }
  wave(painter, place, effect, age);
};

interface Kind {
  seconds: number;
  /** How many are shown at once. One whose radius is over `usual` pixels counts for more, by its area. */
  most: number;
  usual?: number;
  paint: Paint;
}

const KINDS = {
  spark: { seconds: 0.25, most: 80, usual: 10, paint: spark },
  ripple: { seconds: 0.4, most: 30, usual: 25, paint: ripple },
  burst: { seconds: 0.6, most: 40, usual: 15, paint: burst },
  blast: { seconds: 1.4, most: 60, usual: 12, paint: blast },
  wave: { seconds: 1.1, most: 40, paint: wave },
  gather: { seconds: 0.8, most: 100, paint: gather },
  jump: { seconds: 1.1, most: 40, paint: jump },
  warpIn: { seconds: 1.6, most: 100, paint: warp(-1) },
  warpOut: { seconds: 1.4, most: 100, paint: warp(1) },
  launch: { seconds: 1.1, most: 40, paint: launch },
  deploy: { seconds: 1.2, most: 30, paint: deploy },
  ability: { seconds: 1.5, most: 12, paint: ability },
  glance: { seconds: 0.3, most: 60, paint: glance },
  arcFlash: { seconds: 0.4, most: 30, paint: arcFlash },
  afflict: { seconds: 0.6, most: 20, paint: afflict },
  pierce: { seconds: 0.5, most: 20, paint: pierce },
  shove: { seconds: 0.6, most: 20, paint: shove },
  flak: { seconds: 0.8, most: 50, usual: 30, paint: flak },
  detonation: { seconds: 0.9, most: 30, usual: 50, paint: detonation },
  shock: { seconds: 1.8, most: 20, paint: shock },
  chain: { seconds: 1.8, most: 20, paint: chain },
  split: { seconds: 0.5, most: 30, paint: split },
  flash: { seconds: 0.35, most: 30, paint: flash },
  sweep: { seconds: 0.9, most: 30, paint: sweep },
  cloak: { seconds: 0.9, most: 20, paint: veil(-1) },
  uncloak: { seconds: 0.9, most: 20, paint: veil(1) },
};

export type EffectKind = keyof typeof KINDS;

export const EFFECT_KINDS: Record<EffectKind, Kind> = KINDS;
