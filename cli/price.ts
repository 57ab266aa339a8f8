/** `sandtable balance --price`. */
import { modsOfKeys } from '../core/lab/matchup';
import { describeChanges, patchText } from '../core/lab/pricing/cost-edits';
import { keyOfSubject, subjectNamed } from '../core/lab/pricing/field';
import { pricingCsv, pricingHtml, pricingJson, pricingText } from '../core/lab/pricing/forms';
import { fairCosts, isFound, type Pricing } from '../core/lab/pricing/result';
import { isWithin } from '../host/folders';
import { CostWriter } from '../host/lab/cost-writer';
import { playPricing, preparePricing, type PricingPlan } from '../host/lab/pricing';
import type { Loaded } from '../host/mods/library';
import { isZip } from '../host/mods/mod-source';
import { writeText } from '../host/text-files';
import { fieldedMods, keysFor, wordsForMods } from './chosen-mods';
import { IS_INSTALLED_APP, placesFor, type OverlayOptions } from './options';
import { EXIT, printable, printJson, shownPath } from './output';
import { checkOutputs, PRICE_TABLE, REPORT, type ForceOption } from './overwriting';
import { progressBar, showStatus } from './progress';

/** The options of `balance` that pricing takes. */
export interface PriceCall extends OverlayOptions, ForceOption {
  runs?: number;
  firstSeed: number;
  points?: number;
  jobs: number;
  write?: boolean;
  tolerance?: number;
  json?: boolean;
  csv?: string;
  report?: string;
}

/** What a shell reports for a program that Ctrl+C ended. */
const INTERRUPTED = 130;

const tell = (lines: string[]): void =>
  void process.stderr.write(printable(lines.map((line) => `${line}\n`).join('')));

/** Ctrl+C ends the battles, and keeps what they have shown. */
async function play(plan: PricingPlan, call: PriceCall): Promise<Pricing> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  process.once('SIGINT', abort);
  try {
    return await playPricing(plan, {
      worker: placesFor(call).runWorker,
      jobs: call.jobs,
      signal: stop.signal,
      onProgress: progressBar(plan.terms.runs),
    });
  } finally {
    process.off('SIGINT', abort);
    showStatus();
  }
}

/** Returns what could not be written. */
async function writeCosts(loaded: Loaded, { prices }: Pricing, call: PriceCall): Promise<string[]> {
  const { shippedMods } = placesFor(call);
  const writer = new CostWriter(
    loaded,
    (mod) => !isZip(mod) && !(IS_INSTALLED_APP && isWithin(shippedMods, mod)),
  );
  const edits = writer.editsFor(fairCosts(prices), false);
  await writer.write(edits);
  const files = [...edits.texts.keys()];
  tell([
    ...describeChanges(edits),
    files.length > 0 ? `Wrote ${files.map(shownPath).join(', ')}` : 'No file was changed.',
  ]);
  if (edits.patches.length === 0) return [];
  const mods = [...new Set(edits.patches.flatMap((patch) => patch.mods))].join(', ');
  return [
    `a zip, or a mod of the installed app, cannot be changed. Save this patch in a mod that requires ${mods}:\n${patchText(edits.patches).trimEnd()}`,
  ];
}

function faultsOf({ prices }: Pricing, { tolerance }: PriceCall): string[] {
  return prices.flatMap((price) => {
    if (!isFound(price)) return `no price was found for ${price.key}`;
    if (tolerance === undefined) return [];
    const { key, cost, low, high } = price;
    const isNear = cost >= low * (1 - tolerance / 100) && cost <= high * (1 + tolerance / 100);
    return isNear ? [] : `${key} costs ${cost}, which is more than ${tolerance}% outside ${low} to ${high}`;
  });
}

export async function price(names: string[], call: PriceCall): Promise<number> {
  const { csv, report, firstSeed, points } = call;
  await checkOutputs(
    [],
    [
      [csv, PRICE_TABLE],
      [report, REPORT],
    ],
    call,
  );
  const ships = await keysFor(names, call, subjectNamed);
  const loaded = await fieldedMods(call, modsOfKeys(ships.map(keyOfSubject)));
  const terms = { ships, firstSeed, points, runs: call.runs };
  const pricing = await play(preparePricing(loaded.catalog, terms, { words: wordsForMods(call) }), call);

  if (call.json) printJson(pricingJson(pricing));
  else process.stdout.write(printable(pricingText(pricing)));
  if (csv !== undefined) await writeText(csv, pricingCsv(pricing));
  if (report !== undefined) await writeText(report, pricingHtml(pricing));
  if (pricing.runs < pricing.planned) {
    if (call.write) tell(['No cost is written, because it was stopped.']);
    return INTERRUPTED;
  }
  const faults = faultsOf(pricing, call);
  if (call.write) faults.push(...(await writeCosts(loaded, pricing, call)));
  else if (!call.json && pricing.prices.some((each) => isFound(each) && each.fair !== each.cost))
    process.stdout.write('To write the fair costs into your files, add --write.\n');
  tell(faults.map((fault) => `sandtable: ${fault}`));
  return faults.length > 0 ? EXIT.badInput : EXIT.fine;
}
