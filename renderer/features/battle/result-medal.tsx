import type { ReactNode } from 'react';
import { describeMedal, earnedBy, medalRuleOf, MEDALS } from '../../../core/report/summary/medals';
import type { Summary } from '../../../core/report/summary/summary';
import { useBattle } from '../../services/battle/shown';
import { describeBest, MedalBadge, useMedals } from '../../services/medals';

/** What a battle from the gallery has earned, and what the other medals take. */
export function ResultMedal({ summary }: { summary: Summary }): ReactNode {
  const view = useBattle((state) => state.battleView);
  const gallery = view?.frame.gallery;
  const best = useMedals(({ bests }) => gallery && bests[gallery.key]);
  if (!view || !gallery) return null;
  if (gallery.whyNoMedal) return <p className="faint result-medals">{gallery.whyNoMedal}</p>;
  const { scenario } = view.setup;
  const rule = medalRuleOf(scenario, summary.objectives);
  const earned = earnedBy(summary, scenario)?.medal;
  // A medal that asks no less than the next one can never be the highest earned.
  const offered = MEDALS.filter(
    (medal, i) => medal === 'gold' || describeMedal(medal, rule) !== describeMedal(MEDALS[i + 1], rule),
  );
  return (
    <section className="result-medals" aria-label="Medals">
      <ul>
        {offered.map((medal) => (
          <li key={medal} aria-current={medal === earned}>
            <span>
              <MedalBadge medal={medal} /> {medal === earned && 'earned'}
            </span>
            <span className="faint">{describeMedal(medal, rule)}</span>
          </li>
        ))}
      </ul>
      {best && (
        <p className="faint">
          Your best medal is {best.medal}. {describeBest(best)}.
        </p>
      )}
    </section>
  );
}
