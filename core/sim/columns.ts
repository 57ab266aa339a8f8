/**
 * The tables that change during a battle. Rows refer to each other by number, with -1 for none. Units
 * keep their rows after death, so a number never comes to mean another unit. Lengths are in metres,
 * speeds in metres a second, angles in radians and times in ticks, unless a column says otherwise.
 *
 * Each folder declares the columns that it owns, in its own `columns.ts`. They are joined here.
 */
import { AI_COLUMNS } from './ai/columns';
import { COMMANDER_COLUMNS } from './commander/columns';
import { CREW_COLUMNS } from './crew/columns';
import { DAMAGE_COLUMNS } from './damage/columns';
import { ENDING_COLUMNS } from './ending/columns';
import { LOGIC_COLUMNS } from './logic/columns';
import { NAVIGATION_COLUMNS } from './navigation/columns';
import { PLAYER_COLUMNS } from './player/columns';
import { SENSOR_COLUMNS } from './sensors/columns';
import { WEAPON_COLUMNS } from './weapons/columns';
import { WARHEAD_COLUMNS } from './weapons/warheads/columns';

/** What a unit is. All folders read these. */
const identity = {
  hull: Int32Array,
  faction: Int32Array,
  /** The faction that it arrived with. It differs from `faction` once it has changed hands. */
  firstFaction: Int32Array,
  location: Int32Array,
  arrivedAt: Int32Array,
};

export const COLUMNS = {
  units: {
    ...identity,
    ...NAVIGATION_COLUMNS.units,
    ...AI_COLUMNS.units,
    ...WEAPON_COLUMNS.units,
    ...DAMAGE_COLUMNS.units,
    ...SENSOR_COLUMNS.units,
    ...CREW_COLUMNS.units,
    ...ENDING_COLUMNS.units,
    ...LOGIC_COLUMNS.units,
    ...PLAYER_COLUMNS.units,
    ...COMMANDER_COLUMNS.units,
  },
  mounts: {
    ...WEAPON_COLUMNS.mounts,
    ...AI_COLUMNS.mounts,
    ...DAMAGE_COLUMNS.mounts,
    ...CREW_COLUMNS.mounts,
    ...PLAYER_COLUMNS.mounts,
  },
  sections: DAMAGE_COLUMNS.sections,
  modules: DAMAGE_COLUMNS.modules,
  hangars: WEAPON_COLUMNS.hangars,
  abilities: AI_COLUMNS.abilities,
  people: CREW_COLUMNS.people,
  routes: CREW_COLUMNS.routes,
  shots: { ...WEAPON_COLUMNS.shots, ...WARHEAD_COLUMNS.shots },
  missiles: { ...WEAPON_COLUMNS.missiles, ...WARHEAD_COLUMNS.missiles },
};
