import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { slug } from '../../../core/content/fields/values';
import { counted } from '../../../core/counted';
import {
  CHART_STYLE,
  damageChart,
  heatMap,
  lengthChart,
  survivorChart,
  sweepChart,
  winRateChart,
} from '../../../core/lab/charts';
import { repeatOf } from '../../../core/lab/command';
import type { StudyComparison } from '../../../core/lab/comparing';
import {
  commanderLines,
  describeComparison,
  describeLengths,
  studyCsv,
  studyHtml,
  studyJson,
} from '../../../core/lab/forms';
import type { Series } from '../../../core/lab/study';
import { summariseSeries } from '../../../core/lab/summary';
import { reportStyle } from '../../../core/report/output/html-style';
import { attempt } from '../../ui/notices';
import { comparisonOf } from './baseline';
import { PlayedWith } from './played-with';
import { RunList } from './run-list';
import { SaveButtons } from './save-buttons';
import { useLab, type StudyResult } from './store';
import { watchRun } from './studying';

/** The same markup as in the saved page, where all text is escaped. */
export function Chart({ title, note, html }: { title: string; note?: string; html: string }): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <h3>{title}</h3>
      {note && <p className="faint">{note}</p>}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}

function SeriesCharts({ series }: { series: Series }): ReactNode {
  const summary = summariseSeries(series);
  if (summary.runs === 0) return <p className="empty">The study was cancelled before any of these runs.</p>;
  return (
    <>
      <Chart title="Win rates" note="The lines are 95% intervals." html={winRateChart(summary)} />
      <Chart title="Battle length" note={describeLengths(summary)} html={lengthChart(series)} />
      <Chart title="Survivors" note="Still active at the end, in the mean." html={survivorChart(summary)} />
      <Chart title="Damage by type" note="For each run." html={damageChart(summary, 'types')} />
      <Chart title="Damage by weapon" note="For each run." html={damageChart(summary, 'weapons')} />
    </>
  );
}

function BeforeAndAfter({ comparison }: { comparison: StudyComparison | string }): ReactNode {
  const isPinned = useLab((state) => state.isPinned);
  return (
    <section className="card" aria-label="Before and after">
      <h3>
        Before and after
        <label
          className="lab-check faint end"
          title="Without this, each study is compared with the one before it."
        >
          <input
            type="checkbox"
            checked={isPinned}
            onChange={({ target }) => useLab.setState({ isPinned: target.checked })}
          />
          Keep this baseline
        </label>
      </h3>
      {(typeof comparison === 'string' ? [comparison] : describeComparison(comparison)).map((line, i) => (
        <p key={i}>{line}</p>
      ))}
    </section>
  );
}

/** A cell of the heat map leads to its pair. From the keyboard, the list of pairs does. */
function showCell({ target }: MouseEvent): void {
  const { series } = (target as HTMLElement).dataset;
  if (series) useLab.setState({ series: Number(series) });
}

export function Results({ result: { id, study, total } }: { result: StudyResult }): ReactNode {
  const number = useLab((state) => state.series);
  const baseline = useLab((state) => state.baseline);
  const isStale = useLab((state) => state.progress !== undefined);
  const series = study.series[number];
  const comparison = useMemo(() => comparisonOf(baseline, study, number), [baseline, study, number]);
  const played = study.series.reduce((sum, { runs }) => sum + runs.length, 0);
  const exported = study.kind === 'scenario' && typeof comparison === 'object' ? comparison : undefined;
  return (
    <div className="lab-result" inert={isStale}>
      <style>{reportStyle(series.factions.map(({ color }) => color)) + CHART_STYLE}</style>
      <section className="lab-charts report scroll" aria-label="Results" tabIndex={0} onClick={showCell}>
        <header>
          <h2 className="title">
            {study.title}{' '}
            <span className="faint">
              {played < total ? `cancelled after ${played} of ${total} runs` : counted(played, 'run')}
            </span>
          </h2>
          <SaveButtons
            name={`${slug(study.title) || 'study'}-balance`}
            forms={{
              json: () => JSON.stringify(studyJson(study, exported)),
              csv: () => studyCsv(study),
              html: () => studyHtml(study, exported),
            }}
          />
        </header>
        <PlayedWith study={study} commanders={commanderLines(study).at(0)} repeat={repeatOf(study)} />
        {study.kind === 'matchup' && (
          <Chart
            title="Matchups"
            note="Each row's score against each column, where a draw counts half. Click a cell for its runs."
            html={heatMap(study)}
          />
        )}
        {study.kind === 'sweep' && (
          <Chart
            title="Win rate by value"
            note={`${study.swept}. The bands are 95% intervals.`}
            html={sweepChart(study)}
          />
        )}
        {study.kind !== 'scenario' && (
          <label className="lab-check">
            {study.kind === 'sweep' ? 'At the value' : 'Pair'}
            <select
              value={number}
              onChange={({ target }) => useLab.setState({ series: Number(target.value) })}
            >
              {study.series.map(({ label }, i) => (
                <option key={i} value={i}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        {comparison && <BeforeAndAfter comparison={comparison} />}
        <SeriesCharts series={series} />
      </section>
      <RunList
        key={`${study.fingerprint} ${number}`}
        series={series}
        onWatch={(seed) => attempt(() => watchRun(id, number, seed))}
      />
    </div>
  );
}
