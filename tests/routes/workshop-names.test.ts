import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { api, bodyOf } from '../../renderer/services/api';
import { checkNow } from '../../renderer/features/workshop/checking';
import { writeEdits } from '../../renderer/features/workshop/saving/writing';
import { modFolder, openAt, replaceText, useWorkshop } from '../../renderer/features/workshop/store';
import { workshopOn } from '../support/workshop';

const create = (name) =>
  bodyOf(api.workshop.file.$post({ json: { mod: modFolder(), name, text: '<patch/>' } }));

test('names that some system takes for one are one name on every system', async () => {
  const { own } = await workshopOn({
    'mods/own/ships.xml': '<patch/>',
    'mods/own/arms/épée.xml': '<patch/>',
  });
  await expect(create('Ships.xml')).rejects.toThrow('already has ships.xml');
  await expect(create('ARMS/Épée'.normalize('NFD'))).rejects.toThrow('already has arms/');
  expect(await create('Arms/Guns')).toEqual({ file: own('arms/Guns.xml') });
  await api.workshop['rename-file'].$post({
    json: { mod: modFolder(), file: own('ships.xml'), name: 'Ships' },
  });
  expect(readdirSync(own('.')).sort()).toEqual(['Ships.xml', 'arms', 'mod.xml']);
});

test.each([
  ['other', 'error'],
  ['zeta', 'error'],
  ['veterans', 'warning'],
])(
  'taking the id of the mod %s is a problem in mod.xml, before and after it is saved',
  async (id, severity) => {
    const { own, session } = await workshopOn({
      'mods/other/mod.xml': '<mod id="other"/>',
      'mods/zeta/mod.xml': '<mod id="zeta"/>',
    });
    const problems = async () => {
      await checkNow();
      return useWorkshop.getState().diagnostics;
    };
    await openAt(own('mod.xml'));
    replaceText(`<mod\n id="${id}"/>`);
    const taken = [{ severity, line: 2, message: expect.stringContaining(`has the id "${id}" too`) }];
    expect(await problems()).toMatchObject(taken);
    await writeEdits();
    expect(await problems()).toMatchObject(taken);
    writeFileSync(own('mod.xml'), '<mod id="own"/>');
    session.watcher.invalidate();
    expect(await problems()).toEqual([]);
  },
);
