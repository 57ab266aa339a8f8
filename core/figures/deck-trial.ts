import type { UnitType } from '../content/definitions/ship';
import { defaultsOf } from '../content/fields/read';
import { scenarioFaction, unit } from '../scenario/elements/objects';
import { scenario } from '../scenario/elements/scenario';
import { type Battle, hullOfUnit } from '../sim/battle';
import { READY, TICK, ticksIn } from '../sim/clock';
import { cellOf, workCrews } from '../sim/crew/walking';
import type { Armoury } from '../sim/hull';
import { startBattle } from '../sim/start';
import { spendRound } from '../sim/weapons/firing';
import { reload } from '../sim/weapons/guns';
import { watchFiring } from '../sim/weapons/interruptions';
import { windUp } from '../sim/weapons/wind-up';

/** How a deck copes when every gun fires as fast as it can and the ship's stock never runs out. */
export interface DeckTrial {
  seconds: number;
  /** For each cell: the seconds that people spent walking in it, and those that they lost there to passing. */
  traffic: number[];
  lost: number[];
  /** For each mount that has a post, in shots a second: what it fired, and what it could with rounds at hand. */
  guns: { mount: string; rate: number; best: number }[];
}

/** The first rounds must reach the guns before the count starts. */
const WARM_UP = 30;
const SECONDS = 300;

function aloneOnTheTable(type: UnitType, armoury: Armoury): Battle {
  const table = {
    ...defaultsOf(scenario),
    factions: [{ ...defaultsOf(scenarioFaction), id: 'trial' }],
    units: [{ ...defaultsOf(unit), id: 'trial', type: 'trial', faction: 'trial' }],
  };
  const nothing = { scenery: {}, abilities: {}, perks: {}, environments: {}, tunes: {}, items: {} };
  return startBattle({ ...nothing, ...armoury, scenario: table, ships: { trial: type } }, []);
}

/** Nothing when the type has no deck. It must have passed its checks. */
export function tryDeck(type: UnitType, armoury: Armoury): DeckTrial | undefined {
  const battle = aloneOnTheTable(type, armoury);
  const { deck, guns } = hullOfUnit(battle, 0);
  if (!deck) return undefined;
  const { mounts, people, state } = battle;
  const [traffic, lost] = [deck.marks.map(() => 0), deck.marks.map(() => 0)];
  const shots = guns.map(() => 0);
  const crewed = [...guns.keys()].filter((gun) => deck.posts.some((post) => post.gun === gun));
  const everybody = Array.from({ length: people.count }, (_, person) => person);
  mounts.ammo.fill(-1);
  while (state.tick++ < ticksIn(WARM_UP + SECONDS)) {
    const counts = Number(state.tick > ticksIn(WARM_UP));
    const walking = everybody.flatMap((person) =>
      people.direction[person] < 0 ? [] : { person, cell: cellOf(battle, deck, person) },
    );
    workCrews(battle);
    for (const gun of crewed.filter((each) => mounts.unstaffed[each] === 0)) {
      reload(mounts.cooldown, gun);
      while (mounts.cooldown[gun] <= READY && mounts.ready[gun] !== 0) {
        if (windUp(battle, guns[gun], gun)) continue;
        spendRound(battle, 0, guns[gun], gun);
        shots[gun] += counts;
      }
    }
    watchFiring(battle);
    for (const { person, cell } of walking) {
      traffic[cell] += counts * TICK;
      lost[cell] += counts * TICK * people.slowed[person] * (1 - type.deck.passing);
    }
  }
  const rates = crewed.map((number) => {
    const { id, shotsPerSecond } = guns[number];
    return { mount: id, rate: shots[number] / SECONDS, best: shotsPerSecond };
  });
  return { seconds: SECONDS, traffic, lost, guns: rates };
}
