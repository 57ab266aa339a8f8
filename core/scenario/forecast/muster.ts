import { boardersAmong } from '../../content/definitions/boarders';
import type { UnitType } from '../../content/definitions/ship';
import type { Unit } from '../elements/objects';
import type { Spawn } from '../elements/spawn';
import { isUnnamed, type Subject } from '../elements/subject';
import { partsNamed, type Part, type ScenarioView } from '../view';
import { resolveUnit } from '../resolve-unit';

/** A unit that a scenario has at the start or may spawn. */
export interface Recruit {
  unit: Unit;
  spawn?: Spawn;
}

export function missionAround({ parent }: Part): string {
  if (!parent) return '';
  return parent.value.tag === 'mission'
    ? ((parent.value as { id?: string }).id ?? '')
    : missionAround(parent);
}

/** Finds the units that a subject could ever pick, whatever their faction. */
export class Muster {
  private readonly lists = new Map<string, Recruit[]>();
  /** The factions that have a ship with people to send across. */
  private boarding: Set<string> | undefined;

  constructor(private readonly view: ScenarioView) {
    const enter = (key: string, recruit: Recruit): unknown =>
      this.lists.get(key)?.push(recruit) ?? this.lists.set(key, [recruit]);
    for (const part of partsNamed(view, 'unit')) {
      const unit = part.value;
      const spawn = part.parent?.value as Spawn | undefined;
      const recruit = { unit, spawn };
      if (unit.id) enter(`unit ${unit.id}`, recruit);
      if (unit.group) enter(`group ${unit.group}`, recruit);
      if (spawn?.id) enter(`spawn ${spawn.id}`, recruit);
      if (spawn?.watch) enter(`watch ${missionAround(part)}`, recruit);
      enter(`faction ${unit.faction}`, recruit);
    }
  }

  /** The faction counts only when it is all that is named, because units can change hands. */
  recruits(subject: Subject, mission: string): readonly Recruit[] {
    const { unit: id, group, spawn, faction } = subject;
    if (isUnnamed(subject)) return this.lists.get(`watch ${mission}`) ?? [];
    if ((id ?? group ?? spawn) === undefined) return this.lists.get(`faction ${faction}`) ?? [];
    const key = id === undefined ? (spawn === undefined ? `group ${group}` : `spawn ${spawn}`) : `unit ${id}`;
    return (this.lists.get(key) ?? []).filter(
      (each) =>
        (group ?? each.unit.group) === each.unit.group && (spawn ?? each.spawn?.id) === each.spawn?.id,
    );
  }

  typeOf({ unit }: Recruit): UnitType | undefined {
    return resolveUnit(this.view.catalog, unit);
  }

  /** A base needs no boarders, and its stations go with it. Anything else needs another faction's. */
  canBeCaptured(recruit: Recruit): boolean {
    if (recruit.unit.base !== undefined || (this.typeOf(recruit)?.tag ?? 'base') === 'base') return true;
    this.boarding ??= new Set(
      partsNamed(this.view, 'unit').flatMap(({ value: unit }) => {
        const type = this.typeOf({ unit });
        return !type || boardersAmong(type) > 0 ? unit.faction : [];
      }),
    );
    const mayDefect = this.view.byTag.has('change-faction');
    return [...this.boarding].some((faction) => mayDefect || faction !== recruit.unit.faction);
  }
}
