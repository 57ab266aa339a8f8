import { readFileSync } from 'node:fs';

/** Cold Furnace without its Reavers, so that the haulers reach the market with nobody in control. */
export const OPEN_RUN = readFileSync(
  new URL('../../mods/core/scenarios/cold-furnace.xml', import.meta.url),
  'utf8',
)
  .replace(/<trigger id="pursuit".*?<\/trigger>/s, '')
  .replace(/<unit [^>]*faction="reavers"[^>]*?(\/>|>.*?<\/unit>)/gs, '')
  .replace('<faction ', '<requires mod="core"/><faction ');
