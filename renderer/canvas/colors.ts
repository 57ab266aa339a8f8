import { memoize } from '../../core/memoize';
/** The canvas's own colours. They match the variables in `styles/base.css`. */
export const INK = {
  table: '#080d15',
  grid: '#7fa6d9',
  text: '#c3cfe0',
  faint: '#8595ad',
  selection: '#ffffff',
  accent: '#6fc3ff',
  error: '#ff6b6b',
  good: '#6fdc9c',
  warning: '#f5c451',
  gold: '#ffe08a',
  flame: '#ffd9a0',
  fire: '#ff8a3c',
  shield: '#8fe3ff',
  armor: '#d5dde8',
  energy: '#c79bff',
  cloak: '#9d9bff',
  force: '#6ff0d0',
  derelict: '#667085',
  rock: '#7d8594',
  unknown: '#9aa5b5',
};

export const FONT = '"Inter Variable", system-ui, sans-serif';

export interface Shades {
  plain: string;
  bright: string;
  light: string;
  body: string;
  dark: string;
  /** The colours of a whole hull that is disabled, and of one that has surrendered. */
  dim: string;
  pale: string;
}

/** A colour with some share of another in it. All are `#rrggbb`. */
export function mix(color: string, other: string, share: number): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) =>
    Math.round(channel(color, at) * (1 - share) + channel(other, at) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The tones in which a hull of some colour is painted. */
export const shadesOf = memoize((color: string): Shades => ({
  plain: color,
  bright: mix(color, '#ffffff', 0.65),
  light: mix(color, INK.table, 0.3),
  body: mix(color, INK.table, 0.58),
  dark: mix(color, INK.table, 0.8),
  dim: mix(color, INK.table, 0.45),
  pale: mix(color, '#ffffff', 0.8),
}));

/** For what is left of a hull, from 0 to 1. */
export function conditionColor(share: number): string {
  return share > 0.35 ? INK.good : INK.error;
}
