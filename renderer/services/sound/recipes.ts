import type { WeaponKind } from '../../../core/content/definitions/weapon-kinds';
import { decay, filter, glide, hertzOf, looped, noise, oneShot, oscillator, saw, sine } from './synth';

/** How each sound is made. A size is 0, 1 or 2: bigger is lower, longer and louder. */

export const SIZES = [0, 1, 2] as const;
export type Size = (typeof SIZES)[number];

type Recipe = (size: Size) => Float32Array;

/** A crack over a thump. */
const bullet: Recipe = (size) => {
  const [hiss, muffle, body] = [noise(1), filter('low'), oscillator()];
  const seconds = 0.14 * 2 ** size;
  const pitch = 150 / 1.7 ** size;
  return oneShot(seconds, 0.3 + 0.17 * size, (t) => {
    const crack = muffle(hiss(), glide(t, 7000 - 1500 * size, 500, seconds / 6));
    return Math.tanh(2 * crack + body(glide(t, pitch * 3, pitch, 0.02))) * decay(t, seconds / 5);
  });
};

/** A falling zap. */
const energy: Recipe = (size) => {
  const [carrier, wobble] = [oscillator(), oscillator()];
  const seconds = 0.2 * 1.6 ** size;
  return oneShot(seconds, 0.22 + 0.1 * size, (t) => {
    const pitch = glide(t, 2000, 260, seconds / 5) / 1.6 ** size;
    return carrier(pitch * (1 + 0.7 * wobble(pitch * 1.5))) * decay(t, seconds / 3);
  });
};

/** Two saws that beat against each other, under a closing filter. */
const beam: Recipe = (size) => {
  const [one, other, shine, sweep] = [oscillator(saw), oscillator(saw), oscillator(), filter('low', 3)];
  const seconds = 0.35 + 0.2 * size;
  const pitch = 220 / 1.6 ** size;
  return oneShot(seconds, 0.26 + 0.12 * size, (t) => {
    const hum = sweep(one(pitch) + other(pitch * 1.03), glide(t, 4200, 500, seconds / 2));
    return (hum + 0.3 * shine(pitch * 8)) * Math.min(1, t / 0.02) * decay(t, seconds / 2);
  });
};

/** A knock from the tube, and a motor's rush that rises to `hertz`. `whine` adds a warbling tone. */
function launch(usualSeconds: number, hertz: number, whine = 0): Recipe {
  return (size) => {
    const [hiss, rush, knock, tone] = [noise(2), filter('band', 1.6), oscillator(), oscillator()];
    const seconds = usualSeconds * 1.25 ** size;
    return oneShot(seconds, 0.3 + 0.1 * size, (t) => {
      const pitch = glide(t, hertz / 5, hertz, seconds / 3) / 1.25 ** size;
      const motor = 2.5 * rush(hiss(), pitch) + whine * tone((pitch / 3) * (1 + 0.06 * sine(t * 22)));
      return (
        motor * Math.min(1, t / 0.05) * decay(t, seconds / 2.5) +
        0.6 * knock(glide(t, 170, 60, 0.03)) * decay(t, 0.05)
      );
    });
  };
}

/** A glassy shimmer. */
const shield: Recipe = (size) => {
  const [ring, fifth] = [oscillator(), oscillator()];
  const seconds = 0.22 + 0.14 * size;
  return oneShot(seconds, 0.14 + 0.08 * size, (t) => {
    const pitch = glide(t, 700, 1050, 0.03) / 1.45 ** size;
    return (ring(pitch) + 0.6 * fifth(pitch * 1.51)) * (1 + 0.5 * sine(t * 38)) * decay(t, seconds / 4);
  });
};

/** Struck metal, whose partials are not in tune with each other. */
const hull: Recipe = (size) => {
  const [hiss, muffle] = [noise(3), filter('low')];
  const seconds = 0.13 * 1.9 ** size;
  const pitch = 310 / 1.7 ** size;
  return oneShot(seconds, 0.2 + 0.14 * size, (t) => {
    const clang = sine(t * pitch) + 0.6 * sine(t * pitch * 2.76) + 0.35 * sine(t * pitch * 5.4);
    return (
      0.4 * clang * decay(t, seconds / 4) + 2 * muffle(hiss(), 3200 - 900 * size) * decay(t, seconds / 8)
    );
  });
};

/** A dull knock on thick plate, and the whine of what glances off. */
const armor: Recipe = (size) => {
  const [knock, whine] = [oscillator(), oscillator()];
  const seconds = 0.16 * 1.5 ** size;
  return oneShot(seconds, 0.16 + 0.1 * size, (t) => {
    const plate = knock(glide(t, 420, 190, 0.012) / 1.4 ** size) * decay(t, seconds / 7);
    return plate + 0.3 * whine(glide(t, 3800, 1900, seconds / 2) / 1.3 ** size) * decay(t, seconds / 3);
  });
};

/** A soft, short crump. Flak sets off many, so it has no sharp edge and no tail. */
const blast: Recipe = (size) => {
  const [hiss, muffle, thump] = [noise(7), filter('low', 1.1), oscillator()];
  const seconds = 0.24 * 1.8 ** size;
  return oneShot(seconds, 0.24 + 0.2 * size, (t) => {
    const puff = 4 * muffle(hiss(), glide(t, 1100 - 200 * size, 240, seconds / 5));
    return (puff + 0.5 * thump(95 - 18 * size)) * Math.min(1, t / 0.008) * decay(t, seconds / 4.5);
  });
};

/** A death blast: a crack, and a deep throb that rolls away. */
const shock: Recipe = (size) => {
  const [hiss, wind, boom] = [noise(8), filter('band', 2), oscillator()];
  const seconds = 1.3 + 0.6 * size;
  return oneShot(seconds, 0.7 + 0.1 * size, (t) => {
    const throb = boom(glide(t, 150, 42 - 4 * size, 0.25)) * (1 + 0.4 * sine(t * 7));
    const front = 2.5 * wind(hiss(), glide(t, 5000, 300, seconds / 4));
    return Math.tanh(1.6 * throb + front) * decay(t, seconds / 3.5);
  });
};

/** A thin, hard zing. */
const pierce: Recipe = (size) => {
  const [hiss, edge, tone] = [noise(9), filter('band', 9), oscillator(saw)];
  const seconds = 0.18 + 0.08 * size;
  return oneShot(seconds, 0.18 + 0.08 * size, (t) => {
    const pitch = glide(t, 6400, 3200, seconds / 3) / 1.2 ** size;
    return (5 * edge(hiss(), pitch) + 0.25 * tone(pitch / 2)) * decay(t, seconds / 3);
  });
};

/** A quick run of pops, each higher than the last. */
const split: Recipe = (size) => {
  const [tone, gap] = [oscillator(), 0.045];
  return oneShot(gap * (4 + size), 0.2 + 0.07 * size, (t) => {
    const pitch = (520 + 170 * Math.floor(t / gap)) / 1.25 ** size;
    return tone(pitch) * Math.sin((Math.PI * (t % gap)) / gap) * decay(t % gap, 0.012);
  });
};

/** The crackle of a hit that leaves a perk behind. */
const afflict: Recipe = (size) => {
  const [hiss, sizzle, buzz] = [noise(10), filter('band', 2.5), oscillator(saw)];
  const seconds = 0.3 + 0.1 * size;
  return oneShot(seconds, 0.18 + 0.06 * size, (t) => {
    const sparks = Math.max(0, sine(t * 31) * sine(t * 47));
    return (4 * sizzle(hiss(), 2400) + 0.4 * buzz(120)) * sparks * decay(t, seconds / 2);
  });
};

/** Rises from silence and falls back, so that several in a row blend into one sound. */
function swell(t: number, seconds: number): number {
  return Math.sin((Math.PI * t) / seconds) ** 2;
}

/** One pulse of a wind-up. It is played over and over, higher each time. */
const charge: Recipe = (size) => {
  const [tone, octave] = [oscillator(), oscillator()];
  const seconds = 0.24 + 0.03 * size;
  return oneShot(seconds, 0.14 + 0.06 * size, (t) => {
    const pitch = (480 * (1 + t / 2)) / 1.3 ** size;
    return (tone(pitch) + 0.4 * octave(pitch * 2.01)) * swell(t, seconds);
  });
};

/** A stretch of a sustained beam's drone. */
const sustain: Recipe = (size) => {
  const [one, other, muffle] = [oscillator(saw), oscillator(saw), filter('low', 4)];
  const seconds = 0.44 + 0.04 * size;
  const pitch = 140 / 1.3 ** size;
  return oneShot(
    seconds,
    0.18 + 0.08 * size,
    (t) => muffle(one(pitch) + other(pitch * 1.505), 1500) * swell(t, seconds),
  );
};

/** A wobbling tone that slides between two pitches: down for a push, and up for a pull. */
function force(from: number, to: number): Recipe {
  return (size) => {
    const tone = oscillator();
    const seconds = 0.3 + 0.1 * size;
    return oneShot(seconds, 0.2 + 0.08 * size, (t) => {
      const pitch = (from + ((to - from) * t) / seconds) / 1.2 ** size;
      return tone(pitch) * (1 + 0.6 * sine(t * 18)) * swell(t, seconds);
    });
  };
}

/** An airy shimmer that sinks as a ship fades (-1), and climbs as it comes back (1). */
function veil(way: 1 | -1): Recipe {
  return (size) => {
    const [hiss, breath, tone] = [noise(11), filter('band', 7), oscillator()];
    const seconds = 0.6 + 0.15 * size;
    return oneShot(seconds, 0.24 + 0.07 * size, (t) => {
      const pitch = (1300 * 5 ** (way * (t / seconds - 0.5))) / 1.25 ** size;
      return (5 * breath(hiss(), pitch * 2) + 0.4 * tone(pitch) * sine(t * 26)) * swell(t, seconds);
    });
  };
}

/** Short, even beeps at these pitches. */
function beeps(pitches: number[]): Recipe {
  return (size) => {
    const tone = oscillator();
    const each = 0.07 + 0.015 * size;
    return oneShot(
      each * pitches.length,
      0.18 + 0.05 * size,
      (t) => tone(pitches[Math.floor(t / each)] / 1.15 ** size) * swell(t % each, each),
    );
  };
}

/** The clunk of a rack, and the ping of a mine that arms itself. */
const mine: Recipe = (size) => {
  const clunk = oscillator();
  const seconds = 0.4 + 0.1 * size;
  return oneShot(seconds, 0.24 + 0.07 * size, (t) => {
    const since = Math.max(0, t - 0.14);
    const ping = sine((since * 1480) / 1.2 ** size) * decay(since, 0.09);
    return clunk(glide(t, 240, 80, 0.02)) * decay(t, 0.04) + 0.45 * ping;
  });
};

/** A hiss of steam that runs along a catapult, and the clack at its end. */
const catapult: Recipe = (size) => {
  const [hiss, steam] = [noise(12), filter('band', 1.2)];
  const end = 0.22;
  return oneShot(0.4 + 0.1 * size, 0.26 + 0.07 * size, (t) => {
    const since = Math.max(0, t - end);
    const run = 2 * steam(hiss(), 1500 + 16_000 * Math.min(t, end)) * Math.min(1, t / end);
    return run * decay(since, 0.03) + sine((since * 260) / 1.2 ** size) * decay(since, 0.05);
  });
};

/** Three clamps that bite on a hull, one after the other. */
const grapple: Recipe = (size) => {
  const [hiss, scrape] = [noise(13), filter('band', 2)];
  const pause = 0.16;
  return oneShot(0.7 + 0.1 * size, 0.3 + 0.08 * size, (t) => {
    const since = t - pause * Math.min(2, Math.floor(t / pause));
    const pitch = 190 / 1.3 ** size;
    const clank = sine(since * pitch) + 0.5 * sine(since * pitch * 2.76);
    return clank * decay(since, 0.07) + 2 * scrape(hiss(), 2400) * decay(since, 0.02);
  });
};

/** A roar that darkens, over a sinking boom. A big hull goes up in several blasts. */
const explosion: Recipe = (size) => {
  const [hiss, muffle, boom] = [noise(4), filter('low'), oscillator()];
  const seconds = 0.7 * 2 ** size;
  return oneShot(seconds, 0.6 + 0.17 * size, (t) => {
    const sinceBlast = t - 0.27 * Math.min(size, Math.floor(t / 0.27));
    const roar = muffle(hiss(), glide(sinceBlast, 3600, 260 - 50 * size, seconds / 12));
    return Math.tanh(5 * roar + 0.8 * boom(glide(t, 120, 48 - 7 * size, 0.12))) * decay(t, seconds / 4);
  });
};

/** A swell that climbs, and a thud of arrival. */
const warp: Recipe = (size) => {
  const [hiss, rush, tone] = [noise(5), filter('band', 4), oscillator()];
  const arrival = 0.3;
  return oneShot(0.8 + 0.2 * size, 0.35 + 0.12 * size, (t) => {
    const since = Math.max(0, t - arrival);
    const swell = Math.min(1, t / arrival) ** 2 * decay(since, 0.09);
    const pitch = (200 + 1600 * swell) / 1.4 ** size;
    const thud = sine(since * (75 - 14 * size)) * decay(since, 0.16);
    return (3 * rush(hiss(), pitch * 2) + 0.5 * tone(pitch)) * swell + thud;
  });
};

/** Notes, as MIDI numbers, that enter `step` seconds apart and ring on. */
function chime(notes: number[], step: number, ring: number, peak: number): Recipe {
  const pitches = notes.map(hertzOf);
  return () =>
    oneShot(step * notes.length + ring * 3, peak, (t) => {
      let sum = 0;
      for (let i = 0; i < pitches.length && i * step < t; i++) {
        const since = t - i * step;
        const phase = since * pitches[i];
        sum += (sine(phase) + 0.3 * sine(phase * 2)) * Math.min(1, since / 0.006) * decay(since, ring);
      }
      return sum;
    });
}

const WEAPONS: Record<WeaponKind, Recipe> = {
  bullet,
  energy,
  beam,
  rocket: launch(0.35, 3400),
  missile: launch(0.65, 2200),
  'energy-missile': launch(0.6, 2800, 0.5),
  torpedo: launch(0.9, 800),
  mine,
};

/** These happen somewhere on the table, and come in sizes. */
export const PLACED = {
  ...WEAPONS,
  shield,
  armor,
  hull,
  explosion,
  warp,
  blast,
  shock,
  pierce,
  split,
  afflict,
  charge,
  sustain,
  push: force(330, 90),
  pull: force(110, 420),
  cloak: veil(-1),
  uncloak: veil(1),
  trip: beeps([2100, 2100]),
  sweep: beeps([1250, 940, 620]),
  catapult,
  grapple,
  repel: beeps([660, 520, 390]),
};

/** These are told to the player, wherever the camera is. */
export const CUES = {
  message: chime([81, 88], 0.08, 0.06, 0.3),
  capture: chime([67, 74, 79], 0.09, 0.25, 0.45),
  rout: chime([74, 69, 74, 69, 62], 0.11, 0.2, 0.45),
  victory: chime([62, 66, 69, 74, 78], 0.13, 0.5, 0.6),
  defeat: chime([62, 58, 55, 50], 0.3, 0.5, 0.6),
  draw: chime([62, 67, 69], 0.2, 0.4, 0.5),
};

/** A rumble to be played round and round. Its tones fit the loop a whole number of times. */
export function engine(): Float32Array {
  const [hiss, muffle] = [noise(6), filter('low', 1.2)];
  return looped(2, 0.5, (t) => 5 * muffle(hiss(), 340) + 0.5 * sine(t * 58) + 0.3 * sine(t * 117));
}

export const RECIPES = { ...PLACED, ...CUES, engine };

export type SoundName = keyof typeof RECIPES;
