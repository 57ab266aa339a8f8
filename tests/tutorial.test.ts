import { describe, expect, it } from 'vitest';
import { checkScenario } from '../core/scenario/checks';
import { obey } from '../core/sim/player/obey';
import { isOwn } from '../core/sim/player/seats';
import { IDLE_STICK } from '../core/sim/player/state';
import { battleIn, trigger, viewOf } from './support/battle';
import { catalog, files } from './support/shipped';

const TUTORIAL = files['scenarios/basic-training.xml'];
const LESSONS = ['thrust', 'brake', 'guns', 'missiles', 'orders', 'fight'];
const WRECK = trigger('<time after="0"/>', '<damage faction="concord" amount="1e9"/>', 'enabled="false"');

/** The tutorial, with a last trigger that destroys all the player's ships when it is fired by hand. */
function start() {
  const xml = TUTORIAL.replace('</scenario>', `${WRECK}</scenario>`);
  const played = battleIn(viewOf(xml, { catalog, home: 'core' })).run(0.1);
  const { battle } = played;
  const give = (command) => obey(battle, command);
  const own = () => battle.active.filter((unit) => isOwn(battle, unit));
  const others = () => battle.active.filter((unit) => !isOwn(battle, unit));
  const order = (given) => give({ type: 'order', units: own(), order: given, queue: false });
  const met = () => played.events('objective', { state: 'complete' }).map(({ id }) => id);
  give({ type: 'seat', seat: 'command' });
  return { ...played, give, own, others, order, met };
}

/** Does as the open lesson says, by orders, until it is met. */
function takeLesson({ battle, run, give, order, others, met }) {
  const lesson = met().length;
  const goals = { thrust: [560, 0], brake: [960, 200], orders: [2400, 220] };
  give({ type: 'seat', seat: 'command' });
  for (let tries = 0; tries < 60 && met().length === lesson && !battle.state.result; tries++) {
    const [x, y] = goals[LESSONS[lesson]] ?? [];
    const target = others().findLast((unit) =>
      /drone|marauder|wasp/.test(battle.rules.hulls[battle.units.hull[unit]].key),
    );
    order(x === undefined ? { tag: 'attack', target } : { tag: 'move', x, y });
    for (let i = 0; i < 25 && met().length === lesson; i++) run(0.2);
  }
}

function fly({ give, own, run }, stick, seconds) {
  give({ type: 'seat', seat: 'pilot', unit: own()[0] });
  give({ type: 'stick', ...IDLE_STICK, ...stick });
  run(seconds);
}

const MISTAKES = {
  'flees with every ship': ({ order, run }) => (order({ tag: 'flee' }), run(90)),
  'loses every ship': ({ battle, give, run }) => {
    give({ type: 'fire-trigger', trigger: battle.rules.plan.triggers.length - 1 });
    run(2);
  },
  'shoots at the buoy': (played) => {
    const { battle, others, own, give, order, run } = played;
    const { x, y } = battle.units;
    const [target, ship] = [others().at(-1), own()[0]];
    give({ type: 'focus', guns: [{ unit: ship, gun: 0 }], target });
    fly(
      played,
      { face: Math.atan2(y[target] - y[ship], x[target] - x[ship]), guns: true, missiles: true },
      30,
    );
    give({ type: 'seat', seat: 'command' });
    order({ tag: 'attack', target: others().at(-1) });
    run(60);
  },
  'flies off for five minutes': (played) => fly(played, { face: -2.5, thrust: 1 }, 300),
  'only watches for a while': ({ give, run }) => (give({ type: 'seat', seat: 'none' }), run(120)),
};

describe('the tutorial', { timeout: 120_000 }, () => {
  it('has no error and no warning', () => {
    expect(checkScenario(viewOf(TUTORIAL, { catalog, home: 'core' })).map(({ message }) => message)).toEqual(
      [],
    );
  });

  it.each(Object.keys(MISTAKES))('is won by a player who, in every lesson, first %s', (mistake) => {
    const played = start();
    for (const lesson of LESSONS) {
      if (!played.met().includes(lesson)) MISTAKES[mistake](played);
      if (!played.met().includes(lesson)) takeLesson(played);
      expect(played.met()).toContain(lesson);
    }
    expect(played.met()).toEqual(LESSONS);
    expect(played.ending().outcome).toBe('victory');
  });

  it('puts a pilot who has flown off into a new ship at the start', () => {
    const played = start();
    fly(played, { face: -2.5, thrust: 1 }, 60);
    const { player } = played.battle.state;
    expect(player.seat).toBe('pilot');
    expect(Math.hypot(played.battle.units.x[player.unit], played.battle.units.y[player.unit])).toBeLessThan(
      100,
    );
  });

  it('names no key but through a prompt', () => {
    const texts = [...TUTORIAL.matchAll(/(?:text|briefing)="([^"]*)"/g)].map(([, text]) => text);
    expect(texts.length).toBeGreaterThan(10);
    expect(texts.filter((text) => /\b(F\d|[B-Z]|Space|Esc)\b/.test(text))).toEqual([]);
  });
});
