import { expect, it } from 'vitest';
import { randomBattle } from '../../../tests/support/random-battle';
import { allHold, whyRuledOut } from '../../scenario/conditions';
import { STATUSES } from '../../scenario/elements/subject';
import { step } from '../step';
import { Prognosis } from './prognosis';

/** Every kind of question about a battle's units, and its opposite. */
function questionsOf({ setup: { scenario }, rules: { plan } }) {
  const units = [...scenario.units.slice(0, 4), ...plan.spawns.map(({ value }) => value.units[0])];
  const subjects = [
    ...units.map(({ id }) => ({ unit: id })),
    ...scenario.factions.map(({ id }) => ({ faction: id })),
    ...plan.spawns.map(({ value }) => ({ spawn: value.id })),
    { group: 'f0-wing' },
    {},
  ];
  const plain = [
    ...subjects.flatMap((subject) =>
      [
        ...['destroyed', 'defeated', 'captured', 'attacked'].map((tag) => ({ tag })),
        ...STATUSES.flatMap((is) => [true, false].map((all) => ({ tag: 'status', is, all }))),
        { tag: 'count', atLeast: 2 },
        { tag: 'health', below: 0.5 },
        { tag: 'in-region', region: 'zone', count: 1 },
      ].map((condition) => ({ ...condition, ...subject })),
    ),
    ...[1, 2, 3].map((atLeast) => ({ tag: 'variable', name: 'n', atLeast })),
    { tag: 'time', after: 3, since: 'first' },
    { tag: 'mission-is', mission: 'side', state: 'running' },
  ];
  return [...plain, ...plain.map((condition) => ({ tag: 'not', conditions: [condition] }))];
}

it('what is ruled out in a random battle never comes to hold', () => {
  let ruledOut = 0;
  for (let seed = 1; seed < 30; seed += 2) {
    const { battle } = randomBattle(seed);
    const questions = questionsOf(battle);
    const reasons = new Map();
    while (!battle.state.result) {
      step(battle);
      if (battle.state.tick % 30 !== 0) continue;
      const prognosis = new Prognosis(battle);
      for (const question of questions) {
        const reason = reasons.get(question) ?? whyRuledOut([question], prognosis);
        if (reason === undefined) continue;
        reasons.set(question, reason);
        if (allHold([question], prognosis))
          throw new Error(`seed ${seed}: ${JSON.stringify(question)} holds, though ${reason}`);
      }
    }
    ruledOut += reasons.size;
  }
  expect(ruledOut).toBeGreaterThan(500);
});
