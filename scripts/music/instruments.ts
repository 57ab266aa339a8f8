import {
  decay,
  filter,
  glide,
  hertzOf,
  noise,
  oneShot,
  oscillator,
  saw,
  sine,
} from '../../renderer/services/sound/synth';

/** Plays a MIDI note for some seconds. Drums take no notice of either. */
export type Instrument = (note: number, seconds: number) => Float32Array;

export const bass: Instrument = (note, seconds) => {
  const [edge, body, pluck] = [oscillator(saw), oscillator(), filter('low', 1.4)];
  const hertz = hertzOf(note);
  return oneShot(
    seconds,
    1,
    (t) => (pluck(edge(hertz), glide(t, 1300, 260, 0.07)) - 0.6 * body(hertz)) * decay(t, 0.5),
  );
};

export const strings: Instrument = (note, seconds) => {
  const [low, high, soften] = [oscillator(saw), oscillator(saw), filter('low')];
  const hertz = hertzOf(note);
  return oneShot(
    seconds * 1.15,
    1,
    (t) => soften(low(hertz * 0.996) + high(hertz * 1.004), 1300) * (1 - decay(t, 0.25)),
  );
};

export const harp: Instrument = (note) => {
  const hertz = hertzOf(note);
  return oneShot(
    0.5,
    1,
    (t) => sine(t * hertz + 0.25 * sine(t * hertz * 2) * decay(t, 0.06)) * decay(t, 0.13),
  );
};

export const horn: Instrument = (note, seconds) => {
  const [reed, body, bell] = [oscillator(saw), oscillator(), filter('low', 1.1)];
  return oneShot(seconds, 1, (t) => {
    const hertz = hertzOf(note) * (1 + 0.005 * Math.min(1, t * 2) * sine(t * 5.4));
    const breath = 1 - decay(t, 0.03);
    return (
      (bell(reed(hertz), hertz * (1 + 2.4 * breath)) + 0.3 * body(hertz / 2)) * breath * glide(t, 1, 0.7, 0.3)
    );
  });
};

export const drum: Instrument = (note) => {
  const skin = oscillator();
  const hertz = hertzOf(note);
  return oneShot(0.35, 1, (t) => skin(glide(t, hertz * 3, hertz, 0.025)) * decay(t, 0.1));
};

function rattle(hertz: number, ring: number, tone: number): Instrument {
  return () => {
    const [hiss, band] = [noise(hertz), filter('band')];
    return oneShot(
      ring * 5,
      1,
      (t) => (band(hiss(), hertz) + tone * sine(t * 185) * decay(t, 0.03)) * decay(t, ring),
    );
  };
}

export const snare = rattle(2600, 0.06, 0.6);
export const hat = rattle(9500, 0.018, 0);
export const cymbal = rattle(7000, 0.45, 0);
