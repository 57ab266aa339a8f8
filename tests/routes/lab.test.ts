import { expect, test, vi } from 'vitest';
import { hostWith } from './host';
import { progressOf, startStudy, studyOf } from './study';

const xml = `<scenario><requires mod="core"/><faction id="blue" player="true"/><faction id="red"/>
  <unit type="dart" faction="blue"/><unit type="wasp" faction="red" x="900"/></scenario>`;

test('a study can be watched, cancelled with its runs kept, and asked for one of them', async () => {
  const host = hostWith();
  const terms = { runs: 50_000, firstSeed: 1, swapSides: true };
  expect(
    await host.sendJson('POST', 'lab', { ...terms, scenario: { xml: xml.replace('wasp', 'wisp') } }),
  ).toMatchObject({
    status: 400,
    text: expect.stringContaining('mend the scenario first'),
  });
  const id = await startStudy(host, { ...terms, scenario: { xml } });
  await vi.waitFor(async () => expect((await progressOf(host, id)).done).toBeGreaterThan(2), 60_000);
  const { done, study } = JSON.parse((await host.send(`lab/${id}`, { method: 'DELETE' })).text);
  expect(done).toBeLessThan(terms.runs);
  expect(study.series[0].runs).toHaveLength(done);
  const { setup } = JSON.parse(
    (await host.sendJson('POST', `lab/${id}/origin`, { series: 0, seed: 2 })).text,
  );
  expect(setup.scenario).toMatchObject({
    seed: 2,
    units: [
      { faction: 'red', x: 0 },
      { faction: 'blue', x: 900 },
    ],
  });
});

test("one window's study neither stops another's nor takes its place", async () => {
  const host = hostWith();
  const id = await startStudy(host, { runs: 50_000, scenario: { xml } });
  await studyOf(host, { runs: 1, scenario: { xml: xml.replace('wasp', 'picket') } });
  expect(await progressOf(host, id)).not.toHaveProperty('study');
  const { setup } = JSON.parse(
    (await host.sendJson('POST', `lab/${id}/origin`, { series: 0, seed: 1 })).text,
  );
  await host.send(`lab/${id}`, { method: 'DELETE' });
  expect(setup.scenario.units[1].type).toBe('core:wasp');
});

test('a study warns of a number that may have been misread', async () => {
  const scenario = { xml: xml.replace('<scenario', '<scenario time-limit="1.800"') };
  expect((await studyOf(hostWith(), { runs: 1, scenario })).warnings).toEqual([
    expect.stringContaining('1.800'),
  ]);
});
