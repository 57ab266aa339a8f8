import { isUnitType } from '../definitions/kinds';
import type { Diagnostic } from '../../xml/diagnostic';
import type { Space, Tagged } from '../fields/declare';
import type { Families } from '../layers/families';
import { diagnose } from '../layers/merged';
import { inLoadOrder, type Family, type Stack } from '../layers/stacks';
import { inspect, settledIn, type DefinitionCheck, type PartAttribute, type Inspection } from './check';
import { findConflicts } from './conflicts';
import { findHangarLoops } from './hangar-loops';
import { Plausibility } from './implausible-values';
import { FITTING_CHECKS, MEANING_CHECKS } from './index';
import { findUnused } from './unused';
import { viewpointOf } from './viewpoint';
import { carriesUnusualWeapon, isPiece } from './weapons/excuses';
import { Priorities } from './weapons/priorities';

interface Found {
  diagnostic: Diagnostic;
  restsOn: PartAttribute[];
}

function keep<Item>(map: Map<Stack, Item[]>, stack: Stack, items: Item[]): void {
  if (items.length > 0) map.set(stack, items);
  else map.delete(stack);
}

function sorted(stacks: Iterable<Stack>): Stack[] {
  return [...stacks].sort((a, b) => inLoadOrder(a.versions[0], b.versions[0]));
}

/** The warnings about what the definitions mean, and the errors of fits, which rest on other definitions. They are kept by definition, so that a change renews few. */
export class Review {
  private readonly meaning = new Map<Stack, Found[]>();
  private readonly fitting = new Map<Stack, Found[]>();
  private readonly conflicts = new Map<Stack, Diagnostic[]>();
  private readonly unused = new Map<Stack, Diagnostic[]>();
  private readonly carriers = new Set<Stack>();
  private readonly plausibility = new Plausibility();
  private readonly priorities = new Priorities();

  constructor(private readonly families: Families) {}

  /** `used` are the families that have gained or lost a user. */
  update(gone: readonly Stack[], built: readonly Stack[], used: ReadonlySet<Family>): void {
    for (const stack of gone) {
      for (const kept of [this.meaning, this.fitting, this.conflicts, this.unused, this.carriers])
        kept.delete(stack);
      this.plausibility.remove(stack);
      this.priorities.remove(stack);
    }
    for (const stack of built) {
      const subject = settledIn(stack);
      const { value, abstract } = stack.entry;
      keep(this.conflicts, stack, findConflicts(subject));
      if (!used.has(stack.family)) keep(this.unused, stack, findUnused(subject));
      if (abstract) continue;
      if (value && isUnitType(value) && value.hangars.length + value.abilities.length > 0)
        this.carriers.add(stack);
      this.plausibility.add(subject);
      this.priorities.add(subject);
    }
    for (const { stacks } of used)
      for (const stack of stacks) keep(this.unused, stack, findUnused(settledIn(stack)));
    this.run(MEANING_CHECKS, built, this.meaning);
    this.inspectAgain(built);
  }

  /** Renews the warnings that rest on other definitions too. */
  inspectAgain(stacks: readonly Stack[]): void {
    this.run(FITTING_CHECKS, stacks, this.fitting);
  }

  private run(
    checks: readonly DefinitionCheck[],
    stacks: readonly Stack[],
    results: Map<Stack, Found[]>,
  ): void {
    const get = ((space, key) => this.families.stackOf(space, key ?? '')?.entry.value) as Inspection['get'];
    const viewpoint: Inspection['viewpoint'] = (mod) => viewpointOf(this.families, mod);
    for (const stack of stacks) {
      const observations = stack.entry.abstract ? [] : inspect(settledIn(stack).node, checks, get, viewpoint);
      keep(
        results,
        stack,
        observations.map(({ spot, problem, restsOn }) => ({ diagnostic: diagnose(spot, problem), restsOn })),
      );
    }
  }

  /** While a name is misspelt or a mod's files have errors, a use may be hidden there, so nothing is said. */
  private surelyUnused(modsWithErrors: ReadonlySet<string>): Diagnostic[] {
    const unsure = new Set<Space | 'asset'>();
    for (const { lookups } of this.families.misnamed)
      for (const { space, key } of lookups) if (key === undefined) unsure.add(space);
    return [...this.unused].flatMap(([{ entry }, found]) =>
      unsure.has(entry.space) || modsWithErrors.has(entry.mod) ? [] : found,
    );
  }

  /** A value gets one warning at most, however many definitions inherit it. */
  warnings(modsWithErrors: ReadonlySet<string>): Diagnostic[] {
    const implausible = this.plausibility
      .findings()
      .filter(
        ({ stack, value, sensible }) =>
          !isPiece(stack) && !(value < sensible[0] && carriesUnusualWeapon(stack, this.families)),
      )
      .sort((a, b) => inLoadOrder(a.stack.versions[0], b.stack.versions[0]));
    const suspects = new Map<Tagged, Set<string>>();
    for (const { part, key } of implausible)
      suspects.set(part, (suspects.get(part) ?? new Set<string>()).add(key));
    const meaning = [this.meaning, this.fitting]
      .flatMap((results) =>
        sorted(results.keys()).flatMap((stack) =>
          (results.get(stack) ?? []).filter(
            ({ diagnostic }) => diagnostic.code !== 'cannot-cover-range' || !isPiece(stack),
          ),
        ),
      )
      .filter(({ restsOn }) => !restsOn.some(({ part, key }) => suspects.get(part)?.has(key)));
    const loops = findHangarLoops(sorted(this.carriers), this.families);

    // A ship in a file with errors may have the tag.
    const priorities = modsWithErrors.size > 0 ? [] : this.priorities.findings();

    const byPlace = new Map<string, Diagnostic>();
    for (const diagnostic of [
      ...[...meaning, ...implausible].map((each) => each.diagnostic),
      ...loops,
      ...priorities,
    ]) {
      const place = `${diagnostic.file}:${diagnostic.line}:${diagnostic.column}`;
      if (!byPlace.has(place)) byPlace.set(place, diagnostic);
    }
    return [
      ...byPlace.values(),
      ...this.surelyUnused(modsWithErrors),
      ...[...this.conflicts.values()].flat(),
    ];
  }
}
