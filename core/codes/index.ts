import type { Explained } from './code';
import { DECK_CODES } from './decks';
import { FIELD_CODES } from './fields';
import { FILE_CODES } from './files';
import { FIT_CODES } from './fits';
import { LAYERING_CODES } from './layering';
import { MEANING_CODES } from './meaning';
import { SCENARIO_CODES } from './scenarios';
import { SYSTEM_CODES } from './systems';
import { TRADE_CODES } from './trade';
import { WEAPON_CODES } from './weapons';

/** By the headings of docs/diagnostics.md. */
export const CODE_GROUPS: Record<string, Record<string, Explained>> = {
  Files: FILE_CODES,
  'Names and values': FIELD_CODES,
  'References and layering': LAYERING_CODES,
  Meaning: MEANING_CODES,
  Weapons: WEAPON_CODES,
  'Ship systems': SYSTEM_CODES,
  Fits: FIT_CODES,
  Decks: DECK_CODES,
  Scenarios: SCENARIO_CODES,
  Trade: TRADE_CODES,
};

const all = {
  ...FILE_CODES,
  ...FIELD_CODES,
  ...LAYERING_CODES,
  ...MEANING_CODES,
  ...WEAPON_CODES,
  ...SYSTEM_CODES,
  ...FIT_CODES,
  ...DECK_CODES,
  ...SCENARIO_CODES,
  ...TRADE_CODES,
};

/** A check can report only a code that is explained here. Users' scripts rely on the names. */
export type Code = keyof typeof all;

export const CODES: Record<Code, Explained> = all;

export const WARNING_CODES = Object.entries(CODES).flatMap(([code, { severity }]) =>
  severity === 'warning' ? code : [],
);
