import type { Diagnostic } from '../../xml/diagnostic';
import type { Definition, DefinitionIn } from '../definitions/kinds';
import type { Space, Tagged } from '../fields/declare';
import { diagnose, type Merged } from '../layers/merged';
import { inspect, type Field, type Subject, type Survey } from './check';
import { findConflicts } from './conflicts';
import { findHangarLoops } from './hangar-loops';
import { findImplausibleValues } from './implausible-values';
import { MEANING_CHECKS } from './index';
import { findUnused } from './unused';

interface Review {
  /** What the checks looked at besides the definition. The review holds while these stay the same. */
  consulted: { space: Space; key: string; value: Definition | undefined }[];
  found: { diagnostic: Diagnostic; restsOn: Field[] }[];
}

const reviews = new WeakMap<Merged, Review>();

function reviewOf({ node }: Subject, { subjectOf }: Survey): Review {
  const known = reviews.get(node);
  if (known?.consulted.every(({ space, key, value }) => subjectOf(space, key)?.entry.value === value))
    return known;
  const consulted: Review['consulted'] = [];
  const observations = inspect(node, MEANING_CHECKS, <S extends Space>(space: S, key: string | undefined) => {
    if (key === undefined) return undefined;
    const value = subjectOf(space, key)?.entry.value;
    consulted.push({ space, key, value });
    return value as DefinitionIn[S] | undefined;
  });
  const found = observations.map(({ spot, problem, restsOn }) => ({
    diagnostic: diagnose(spot, problem),
    restsOn,
  }));
  reviews.set(node, { consulted, found });
  return { consulted, found };
}

/** All the warnings about what the definitions mean. A value gets one at most, however many definitions inherit it. */
export function review(survey: Survey, modsWithErrors: ReadonlySet<string>): Diagnostic[] {
  const implausible = findImplausibleValues(survey);
  const suspects = new Map<Tagged, string[]>();
  for (const { part, key } of implausible.suspects) suspects.set(part, [...(suspects.get(part) ?? []), key]);

  const byPlace = new Map<string, Diagnostic>();
  const add = (diagnostic: Diagnostic): void => {
    const place = `${diagnostic.file}:${diagnostic.line}:${diagnostic.column}`;
    if (!byPlace.has(place)) byPlace.set(place, diagnostic);
  };
  for (const subject of survey.subjects) {
    if (subject.entry.abstract) continue;
    for (const { diagnostic, restsOn } of reviewOf(subject, survey).found)
      if (!restsOn.some(({ part, key }) => suspects.get(part)?.includes(key))) add(diagnostic);
  }
  implausible.diagnostics.forEach(add);
  findHangarLoops(survey).forEach(add);
  return [...byPlace.values(), ...findUnused(survey, modsWithErrors), ...findConflicts(survey)];
}
