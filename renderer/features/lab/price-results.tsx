import type { ReactNode } from 'react';
import { PRICE_CHART_NOTE, PRICE_CHART_STYLE, priceChart } from '../../../core/lab/pricing/chart';
import {
  describeBattles,
  PRICE_HEADINGS,
  priceCells,
  pricingCsv,
  pricingHtml,
  pricingJson,
  pricingNotes,
} from '../../../core/lab/pricing/forms';
import { isFound } from '../../../core/lab/pricing/result';
import { reportStyle } from '../../../core/report/output/html-style';
import { PlayedWith } from './played-with';
import { tick } from './price-writing';
import { Chart } from './results';
import { SaveButtons } from './save-buttons';
import { useLab, type PriceResult } from './store';
import { WriteCosts } from './write-costs';

function PriceTable({ result }: { result: PriceResult }): ReactNode {
  const { pricing, ticked, written, isBusy } = result;
  const open = pricing.prices
    .filter((price) => isFound(price) && !written.includes(price.key))
    .map(({ key }) => key);
  return (
    <table className="words1">
      <thead>
        <tr>
          <th scope="col">
            <label>
              <input
                type="checkbox"
                aria-label="Tick all"
                checked={open.length > 0 && ticked.length === open.length}
                disabled={isBusy || open.length === 0}
                onChange={({ target }) => tick(result, open, target.checked)}
              />
              Ship or fit
            </label>
          </th>
          {PRICE_HEADINGS.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pricing.prices.map((price) => {
          const { key, name, battles } = price;
          const cells = written.includes(key) ? priceCells(price).with(-1, 'written') : priceCells(price);
          return (
            <tr key={key}>
              <td title={`${key}, in ${battles} battles`}>
                <label>
                  <input
                    type="checkbox"
                    checked={ticked.includes(key)}
                    disabled={isBusy || !open.includes(key)}
                    onChange={({ target }) => tick(result, [key], target.checked)}
                  />
                  {name}
                </label>
              </td>
              {cells.map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function PriceResults({ result }: { result: PriceResult }): ReactNode {
  const { pricing } = result;
  const isStale = useLab((state) => state.progress !== undefined);
  const chart = priceChart(pricing.prices);
  return (
    <div className="lab-result" inert={isStale}>
      <style>{reportStyle([]) + PRICE_CHART_STYLE}</style>
      <section className="lab-charts report scroll" aria-label="Results" tabIndex={0}>
        <header>
          <h2 className="title">
            Fair costs <span className="faint">{describeBattles(pricing)}</span>
          </h2>
          <SaveButtons
            name="fair-costs"
            forms={{
              json: () => JSON.stringify(pricingJson(pricing)),
              csv: () => pricingCsv(pricing),
              html: () => pricingHtml(pricing),
            }}
          />
        </header>
        {chart && <Chart title="Worth against cost" note={PRICE_CHART_NOTE} html={chart} />}
        <section className="card lab-prices" aria-label="Prices">
          <div>
            <PriceTable result={result} />
          </div>
          {pricingNotes(pricing).map((line, i) => (
            <p key={line} className={i === 0 ? 'faint' : 'warning-text'}>
              {line}
            </p>
          ))}
          {chart && <WriteCosts result={result} />}
        </section>
        <PlayedWith
          study={pricing}
          repeat={{ command: pricing.command, isExact: pricing.runs === pricing.planned }}
        />
      </section>
    </div>
  );
}
