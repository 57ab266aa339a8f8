/** Which studies can be compared, and what must be said when they are. */
import { titleOf } from '../scenario/elements/scenario';
import { BadStudy, describeCommanders, type Series, type Study } from './study';
import { compareSeries, type Comparison } from './summary';

export interface StudyComparison extends Comparison {
  /** What else differs between the two, and may be the cause of a change. */
  notes: string[];
}

export function describeMods({ mods }: Pick<Study, 'mods'>): string | undefined {
  return mods?.map(({ id, version }) => `${id} ${version}`.trim()).join(', ');
}

/** Only a type's key has a colon. */
function sharesAType(one: Series, other: Series): boolean {
  const keys = new Set(one.names.map(([key]) => key));
  return other.names.some(([key]) => key.includes(':') && keys.has(key));
}

/**
 * A scenario is known by its name, so that an edited or copied one is still the same. One without a name is known by
 * its file. Where the files differ or are unknown, the two must also have a type in common.
 */
export function assertSameScenario(before: Study, after: Study): void {
  const isKnown = before.file !== undefined && after.file !== undefined;
  const isAkin = !(isKnown && before.title === titleOf({})) && sharesAType(before.series[0], after.series[0]);
  const isSame =
    before.title === after.title &&
    (before.fingerprint === after.fingerprint || (isKnown && before.file === after.file) || isAkin);
  if (isSame) return;
  const [was, is] = [before, after].map(({ title, file }) => `"${title}"${file ? ` (${file})` : ''}`);
  throw new BadStudy(`the earlier study is of another scenario, ${was}, and this one is of ${is}`);
}

function notesOn(before: Study, after: Study): string[] {
  const mods = describeMods(before);
  return [
    ...(before.rules === after.rules
      ? []
      : [
          `The earlier study was played under rules version ${before.rules}, and this one under ${after.rules}, so a change may come from the rules.`,
        ]),
    ...(mods === undefined || mods === describeMods(after)
      ? []
      : [`The earlier study's mods were: ${mods}.`]),
    ...(describeCommanders(before) === describeCommanders(after)
      ? []
      : [`The earlier study's commanders were: ${describeCommanders(before)}.`]),
  ];
}

/** Compares one series with the same one of an earlier study, if that has it. Throws a BadStudy. */
export function compareStudies(before: Study, after: Study, number = 0): StudyComparison | undefined {
  if (after.kind !== 'matchup') assertSameScenario(before, after);
  const series = after.series[number];
  const earlier = before.series.find(
    ({ value, pair }) => value === series.value && pair?.join() === series.pair?.join(),
  );
  return earlier && { ...compareSeries(earlier, series), notes: notesOn(before, after) };
}
