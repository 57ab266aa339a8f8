import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { modsNeededBy } from '../../core/content/own-mod';
import { ModReader } from '../../host/mods/reader';
import { validate } from '../../host/mods/validate';
import { hostWith } from './host';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, writeFile: vi.fn(real.writeFile) };
});

const MODS = {
  'mods.json': '{"order":["core","navy","arms"],"disabled":["core"]}',
  'mods/navy/mod.xml': '<mod id="navy"/>',
  'mods/navy/a.xml': `<definitions>
    <weapon id="gun"/><turret id="pivot" weapon="gun"/><turret id="twin" weapon="gun" barrels="2"/>
    <ship id="boat"><mount id="fore" turret="pivot"/><mount id="aft" turret="pivot" x="-5"/></ship>
    <ship id="barge"><mount id="fore" turret="twin"/></ship>
  </definitions>`,
  'mods/arms/mod.xml': '<mod id="arms"><requires mod="navy"/></mod>',
  'mods/arms/a.xml': `<definitions>
    <turret id="triple" weapon="gun" barrels="3"/><patch><weapon id="gun" damage="99"/></patch>
  </definitions>`,
};

const fit = (name, turret = 'navy:twin', ship = 'navy:boat') =>
  `<fit name="${name}" ship="${ship}"><mount id="fore" turret="${turret}"/></fit>`;
const fleet = (name, key) => `<fleet name="${name}"><unit type="navy:boat" fit="${key}" count="3"/></fleet>`;

function player(files = {}, home?: string) {
  const host = hostWith({ ...MODS, ...files }, home);
  const folder = join(host.mods, 'my-designs');
  const post = (xml, over?) => host.sendJson('POST', 'designs', { xml, over });
  const save = async (xml, over?) => JSON.parse((await post(xml, over)).text);
  return {
    ...host,
    folder,
    post,
    save,
    saved: async (xml, over?) => (await save(xml, over)).saved,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    list: async () => JSON.parse((await host.send('designs')).text),
    required: () =>
      [...readFileSync(join(folder, 'mod.xml'), 'utf8').matchAll(/mod="(\w+)"/g)].map(([, id]) => id),
    async battleMods(requires: string[] = []) {
      await host.send('mods/rescan', { method: 'POST' });
      const answer = JSON.parse((await host.sendJson('POST', 'battle-mods', { requires, known: [] })).text);
      const entry = (key) => answer.catalog.entries.find((each) => each.key === key);
      return { ...answer, entry, value: (key) => entry(key)?.value };
    },
  };
}

test('the first fit makes the mod, which is enabled, tidy and valid', async () => {
  const { saved, read, battleMods, folder, mods } = player();
  const { key } = await saved(fit('Long Tom'));
  expect(read('fits/my-long-tom.xml')).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<fit id="my-long-tom" name="Long Tom" ship="navy:boat">
  <mount id="fore" turret="navy:twin"/>
</fit>
`);
  expect((await battleMods()).value(key).name).toBe('Long Tom');
  expect((await validate(new ModReader(), [folder], [mods])).diagnostics).toEqual([]);
});

test('any name stays text, and gets an id of its own', async () => {
  const { saved, battleMods, post } = player();
  const typed = ['Копьё', 'Щит', '&lt;&amp;>&quot;', 'a b', 'a-b', 'con', '../../x', '7'];
  const keys = [];
  for (const name of typed) keys.push((await saved(fit(name))).key);
  const { value } = await battleMods();
  expect(keys.map((key) => value(key).name)).toEqual(typed.with(2, '<&>"'));
  expect(keys.every((key) => /^my-designs:my-[a-z0-9-]+$/.test(key))).toBe(true);
  expect((await post(fit(' '))).text).toBe('a fit needs a name');
  expect((await post(fit('x'.repeat(81)))).text).toContain('up to 80 characters');
});

test('a name that is taken on that hull is replaced only when the player agrees', async () => {
  const { save, saved, read, list } = player();
  const first = await saved(fit('Tom'));
  const { inTheWay } = await save(fit(' TOM', 'navy:pivot'));
  expect(inTheWay).toEqual(first);
  expect(read('fits/my-tom.xml')).toContain('twin');
  expect((await saved(fit('TOM', 'navy:pivot'), inTheWay)).key).toBe(first.key);
  expect(read('fits/my-tom.xml')).toContain('pivot');
  await saved(fit('Tom', 'navy:pivot', 'navy:barge'));
  expect(await list()).toHaveLength(2);
});

test("two windows do not lose each other's work", async () => {
  const one = player();
  const opened = await one.saved(fit('Tom'));
  const two = player({}, dirname(one.mods));
  await two.saved(fit('Tom', 'navy:pivot'), opened);
  expect(await one.save(fit('Tom', 'arms:triple'), opened)).toMatchObject({ isChanged: true });
  expect((await one.sendJson('DELETE', 'designs', opened)).status).toBe(409);
  await Promise.all([one.saved(fit('a b')), two.saved(fit('a-b', 'arms:triple')), one.saved(fit('a.b'))]);
  expect((await one.list()).map(({ name }) => name).sort()).toEqual(['Tom', 'a b', 'a-b', 'a.b']);
  expect(one.required()).toEqual(['navy', 'arms']);
});

test('what was written by hand is kept', async () => {
  const written = `<definitions>\r
\t<!-- my best -->\r
\t<fit id='tom' name='Tom' ship='boat' description="Mine" x-note="1" cost="5">\r
\t\t<mount id='fore' turret='twin'/> <!-- the big one -->\r
\t</fit>\r
\t<weapon id="own-gun" ignore="unused-definition"/>\r
</definitions>\r
`;
  const { saved, list, read, sendJson, required } = player({
    'mods/my-designs/mod.xml': '<mod id="my-designs"><requires mod="navy"/></mod>',
    'mods/my-designs/mine.xml': written,
    'mods/my-designs/fits/my-torn.xml': '<fit id="my-torn"',
  });
  const xml = fit('Tom', 'navy:pivot').replace('</fit>', '<mount id="aft"/></fit>');
  const tom = await saved(xml, (await list())[0]);
  expect(read('mine.xml')).toBe(
    written
      .replace("'boat'", "'navy:boat'")
      .replace(' cost="5"', '')
      .replace("'twin'", "'navy:pivot'")
      .replace('one -->', 'one -->\r\n\t\t<mount id="aft"/>'),
  );
  const torn = await saved(fit('Torn'));
  expect(read('fits/my-torn.xml')).toBe('<fit id="my-torn"');
  for (const design of [tom, torn]) await sendJson('DELETE', 'designs', design);
  expect(read('mine.xml')).toMatch(/my best[^]*own-gun/);
  expect(await list()).toEqual([]);
  expect(required()).toEqual(['navy']);
});

test('a fit whose mod is off or gone takes nothing with it, and brings no patch along', async () => {
  const { saved, battleMods, sendJson, mods, library, folder } = player();
  const [plain, armed] = [await saved(fit('Plain')), await saved(fit('Armed', 'arms:triple'))];
  const squadron = await saved(fleet('Squadron', plain.key));
  const all = await battleMods();
  expect(modsNeededBy(all.catalog, all.entry(armed.key)).sort()).toEqual(['arms', 'my-designs', 'navy']);

  const expectTheRest = async (requires?) => {
    const { value, leftOut, fault, catalog } = await battleMods(requires);
    expect([leftOut, fault, catalog.active]).toEqual([[], undefined, ['navy', 'my-designs']]);
    expect([plain, squadron, armed].map(({ key }) => value(key)?.name)).toEqual([
      'Plain',
      'Squadron',
      undefined,
    ]);
    expect(value('navy:gun').damage).toBe(10);
  };
  await sendJson('PATCH', 'mods/arrangement', { id: 'arms', isEnabled: false });
  await expectTheRest();
  await expectTheRest(['my-designs', 'navy']);
  expect((await library()).diagnostics).toMatchObject([
    { severity: 'warning', suggestion: expect.stringContaining('needs the mod arms') },
  ]);
  expect((await battleMods(['my-designs', 'arms'])).value(armed.key).name).toBe('Armed');

  rmSync(join(mods, 'arms'), { recursive: true });
  writeFileSync(join(folder, 'fits/torn.xml'), '<fit id="torn"');
  await expectTheRest();
  const { diagnostics } = await validate(new ModReader(), [folder], [mods]);
  expect(diagnostics.map(({ code, severity }) => `${severity} ${code}`)).toContain('error missing-mod');
});

test('it does not change the order in which other mods load', async () => {
  const { saved, battleMods, sendJson } = player({ 'mods/late/mod.xml': '<mod id="late"/>' });
  await saved(fit('Armed', 'arms:triple'));
  await sendJson('PATCH', 'mods/arrangement', { id: 'late', to: 0 });
  await sendJson('PATCH', 'mods/arrangement', { id: 'my-designs', to: 0 });
  expect((await battleMods()).catalog.active).toEqual(['late', 'navy', 'arms', 'my-designs']);
});

test('a scenario does not reach other mods through it', async () => {
  const { saved, mods } = player();
  await saved(fit('Plain'));
  const file = join(mods, '../s.xml');
  writeFileSync(
    file,
    '<scenario><requires mod="my-designs"/><faction id="a"/><unit type="boat" faction="a"/></scenario>',
  );
  const { diagnostics } = await validate(new ModReader(), [file], [mods]);
  expect(diagnostics.map(({ code }) => code)).toContain('unknown-reference');
});

test('a scenario that lacks the mod of a part of its fit is told which', async () => {
  const { saved, mods } = player();
  const { key } = await saved(fit('Armed', 'arms:triple'));
  const file = join(mods, '../s.xml');
  const requires = '<requires mod="navy"/><requires mod="my-designs"/>';
  writeFileSync(
    file,
    `<scenario>${requires}<faction id="a"/><unit type="boat" fit="${key}" faction="a"/></scenario>`,
  );
  const { diagnostics } = await validate(new ModReader(), [file], [mods]);
  expect(diagnostics.map(({ suggestion }) => suggestion).join()).toContain('needs the mod arms');
});

test('a fleet keeps a fit that is renamed, and gets the stock ship for one that is deleted', async () => {
  const { saved, sendJson, list, battleMods, required, folder } = player();
  const armed = await saved(fit('Armed', 'arms:triple'));
  await saved(fit('Plain'));
  const { key } = await saved(fleet('Squadron', armed.key));
  expect((await sendJson('PATCH', 'designs', { ...armed, name: 'plain' })).text).toContain('already have');
  const renamed = JSON.parse((await sendJson('PATCH', 'designs', { ...armed, name: 'Hammer' })).text);
  expect(renamed).toMatchObject({ key: armed.key, name: 'Hammer', usedBy: ['Squadron'] });
  expect((await battleMods()).value(key).units[0].fit).toBe(armed.key);
  await sendJson('DELETE', 'designs', renamed);
  const [unit] = (await battleMods()).value(key).units;
  expect([unit.fit, unit.count]).toEqual([undefined, 3]);
  expect(await list()).toHaveLength(2);
  expect(existsSync(join(folder, 'fits/my-armed.xml'))).toBe(false);
  expect(required()).toEqual(['navy']);
});

test('a full disk, a mod that is off and a folder in the way are each told, and nothing is lost', async () => {
  const { saved, post, read, sendJson, folder } = player();
  const tom = await saved(fit('Tom'));
  const before = read('fits/my-tom.xml');
  vi.mocked(writeFile).mockRejectedValueOnce(Object.assign(new Error(), { code: 'ENOSPC' }));
  expect((await post(fit('Tom', 'navy:pivot'), tom)).text).toMatch(/my-tom.xml: the disk is full/);
  await sendJson('PATCH', 'mods/arrangement', { id: 'my-designs', isEnabled: false });
  expect((await post(fit('Tom', 'navy:pivot'), tom)).text).toContain('is turned off');
  expect([read('fits/my-tom.xml'), readdirSync(join(folder, 'fits'))]).toEqual([before, ['my-tom.xml']]);

  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  writeFileSync(join(folder, 'mod.xml'), '<mod id="other"/>');
  expect((await post(fit('Tom'))).text).toContain('holds another mod');
  expect(read('mod.xml')).toBe('<mod id="other"/>');
});
