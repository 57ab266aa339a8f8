import { describe, expect, it } from 'vitest';
import { battleIn, trigger, viewOf } from './support/battle';
import { catalog, files, MISSIONS } from './support/shipped';

const { escort, defence, capture, bounty } = MISSIONS;

/** A mission with some more triggers, which settle it whatever the crews do. */
function missionWith(name, ...triggers) {
  return viewOf(files[name].replace('</scenario>', `${triggers.join('')}</scenario>`), {
    catalog,
    home: 'core',
  });
}

function play(name, ...triggers) {
  const played = battleIn(missionWith(name, ...triggers)).run();
  const { rules, state } = played.battle;
  const states = rules.plan.objectives.map(({ value }, i) => [value.id, state.logic.objectives[i].state]);
  return {
    ...played,
    ...played.ending(),
    objectives: Object.fromEntries(states),
    score: state.logic.score,
    fired: (id) => played.events('trigger', { id }).map(({ t }) => t),
  };
}

/** Destroys some units at once, and again every few seconds. */
function smite(subjects, when = '<time after="0"/>') {
  const blows = subjects.map((subject) => `<damage ${subject} amount="1e9"/>`);
  return trigger(when, blows.join(''), 'repeat="true" interval="3"');
}

const spawns = (...ids) => ids.map((id) => `spawn="${id}"`);
const WON = { outcome: 'victory', reason: 'All primary objectives are complete.' };
const lost = (text) => ({ outcome: 'defeat', reason: `A primary objective failed: ${text}.` });

describe('the tutorial', { timeout: 60_000 }, () => {
  const tutorial = 'scenarios/basic-training.xml';
  const after = (lesson, orders) =>
    trigger(`<objective-is objective="${lesson}"/>`, `<wait seconds="1"/>${orders}`);
  const cadet = (order) => `<orders unit="cadet">${order}</orders>`;

  it('waits for a player who does nothing, and reminds them', () => {
    const waiting = battleIn(missionWith(tutorial)).run(200);
    expect(waiting.battle.state.result).toBeFalsy();
    expect(waiting.events('spawn').map(({ unit }) => unit)).toEqual(['near-buoy']);
    expect(waiting.events('trigger', { id: 'reminder' }).length).toBeGreaterThan(5);
  });

  it('is won lesson by lesson by one who does as they are told', () => {
    const played = play(
      tutorial,
      trigger('<time after="0"/>', cadet('<move x="500" y="0"/>')),
      after('thrust', cadet('<move x="900" y="170"/>')),
      after('missiles', '<orders group="squadron"><move x="2350" y="220"/></orders>'),
    );
    expect(played).toMatchObject(WON);
    expect(played.events('objective', { state: 'complete' }).map(({ id }) => id)).toEqual([
      'thrust',
      'brake',
      'guns',
      'missiles',
      'orders',
      'fight',
    ]);
  });
});

describe('the escort', { timeout: 60_000 }, () => {
  it('is won with every objective when no raider lasts', () => {
    expect(play(escort, smite(['faction="reavers"']))).toMatchObject({
      ...WON,
      score: 1200,
      objectives: {
        deliver: 'complete',
        'every-drop': 'complete',
        'break-ambush': 'complete',
        'stop-tollkeeper': 'complete',
        rescue: 'complete',
      },
    });
  });

  it('is still won with one hauler lost', () => {
    const played = play(escort, smite(['faction="reavers"', 'unit="rain-barrel"'], '<time after="10"/>'));
    expect(played).toMatchObject({ ...WON, objectives: { deliver: 'complete', 'every-drop': 'failed' } });
    expect(played.fired('first-loss')).toHaveLength(1);
  });

  it('is lost to the raiders when the escort is gone', () => {
    expect(play(escort, smite(['group="escort"']))).toMatchObject({
      ...lost('Bring at least two haulers to the gate'),
      objectives: { deliver: 'failed', 'every-drop': 'failed', 'break-ambush': 'open', rescue: 'open' },
    });
  });
});

describe('the defence', { timeout: 60_000 }, () => {
  it('is won only after the third wave, however fast the first two fall', () => {
    const played = play(defence, smite(['faction="reavers"']));
    const spawned = played.events('spawn').map(({ by }) => by);
    expect(played).toMatchObject({
      ...WON,
      score: 1100,
      objectives: {
        hold: 'complete',
        'keep-guns': 'complete',
        unscathed: 'complete',
        'sink-long-night': 'complete',
      },
    });
    expect([...new Set(spawned)].filter((id) => id !== 'sortie')).toEqual([
      'scouts',
      'breakers',
      'main-body',
    ]);
  });

  it('is lost when the harbour stands alone', () => {
    expect(play(defence, smite(['group="watch"', 'group="guns"', 'spawn="reserve"']))).toMatchObject({
      ...lost('Hold Lamplight against all three waves'),
      objectives: { hold: 'failed', 'keep-guns': 'failed' },
    });
  });
});

describe('the capture', { timeout: 60_000 }, () => {
  it('is won a minute after the boarding, and a silenced mast calls nobody', () => {
    const played = play(
      capture,
      smite(['group="guard"', 'unit="mast"', 'unit="door-gun"', ...spawns('owners')]),
    );
    expect(played).toMatchObject({
      ...WON,
      objectives: { board: 'complete', 'cut-signal': 'complete', read: 'complete', evict: 'complete' },
    });
    expect(played.fired('signal')).toEqual([]);
    expect(played.seconds - played.fired('taken')[0]).toBeCloseTo(60, 0);
  });

  it('is lost when the base is destroyed', () => {
    expect(play(capture, smite(['unit="counting-house"'], '<time after="5"/>'))).toMatchObject({
      ...lost('Capture the Counting House within four minutes'),
      objectives: { board: 'failed', read: 'open' },
    });
  });

  it('is lost on time, and the signal gets out, when nobody attacks', () => {
    const truce =
      '<change-relation between="concord reavers" stance="neutral"/><orders faction="concord"><hold/></orders>';
    const played = play(capture, trigger('<time after="0"/>', truce));
    expect(played).toMatchObject({
      ...lost('Capture the Counting House within four minutes'),
      seconds: expect.closeTo(240, 0),
      objectives: { board: 'failed', 'cut-signal': 'failed' },
    });
    expect(played.events('spawn', { by: 'collectors' })).toHaveLength(8);
  });
});

describe('the bounty', { timeout: 60_000 }, () => {
  it('pays, ends and starts again, with each fleet coming once each time', () => {
    const played = play(bounty, smite(spawns('tooth-gang', 'nail-gang')));
    expect(played).toMatchObject({
      ...WON,
      score: 3 * 400 + 750,
      objectives: { ruin: 'complete', pair: 'complete', brisk: 'complete', 'everyone-paid': 'complete' },
    });
    expect(played.events('pay').map(({ amount }) => amount)).toEqual([1500, 1500, 1500]);
    expect(played.events('mission', { state: 'ended' })).toHaveLength(3);
    expect(played.events('spawn')).toHaveLength(3 * 8);
  });

  it('is lost 60 seconds after one sister falls, if the other has not', () => {
    const truce = trigger(
      '<time after="0"/>',
      '<change-relation between="concord reavers" stance="neutral"/>',
    );
    const played = play(bounty, smite(spawns('tooth-gang')), truce);
    expect(played).toMatchObject({ outcome: 'defeat', reason: expect.stringContaining('got away') });
    expect(played.seconds - played.fired('flight')[0]).toBeCloseTo(60, 0);
  });

  it('pays nothing for one sister, who does not come back, and is lost with the flagship', () => {
    const played = play(
      bounty,
      smite(spawns('tooth-gang')),
      trigger('<time after="0"/>', '<change-relation between="concord reavers" stance="neutral"/>'),
      smite(['unit="fair-price"'], '<time after="30"/>'),
    );
    expect(played).toMatchObject({
      ...lost('Collect the bounty three times, and keep Fair Price in the fight'),
      objectives: { ruin: 'failed', pair: 'open', 'everyone-paid': 'failed' },
    });
    expect(played.fired('lairs').length).toBeGreaterThan(3);
    expect(played.events('spawn', { by: 'tooth-gang' })).toHaveLength(4);
    expect(played.events('pay')).toEqual([]);
  });
});
