import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseXml } from '../../core/xml/parse';
import { printXml } from '../../core/xml/tree';
import { isUnsaved, useEditor } from '../../renderer/features/editor/store';
import { useChoices } from '../../renderer/features/lab/store';
import { addPicks, useSkirmish } from '../../renderer/features/skirmish/store';
import { followOpenDefinition, useOpened } from '../../renderer/features/workshop/form/opened';
import { openAt, replaceText, undoInFile } from '../../renderer/features/workshop/store';
import { followUndoneRenamings, renameWithUses } from '../../renderer/features/workshop/renaming/rename';
import { dropStaleListings, useListing } from '../../renderer/features/workshop/text/uses';
import { connectEditor } from '../../renderer/features/editor/connect';
import { LAB_FOLLOWER } from '../../renderer/features/lab/renaming';
import { SKIRMISH_FOLLOWER } from '../../renderer/features/skirmish/renaming';
import { onRenaming } from '../../renderer/services/definitions/renamings';
import { workshopOn } from '../support/workshop';

connectEditor();
followOpenDefinition();
followUndoneRenamings();
dropStaleListings();
onRenaming(LAB_FOLLOWER);
onRenaming(SKIRMISH_FOLLOWER);

const SKIFF = '<ship id="skiff"><mount id="top" turret="flak"/></ship>';
const fleet = (type) => `<scenario>\r\n<requires mod="own"/><unit id="skiff" type="${type}"/></scenario>`;

const designs = (ship) =>
  `<definitions><fit id="my-fit" ship="${ship}"/>\r\n<fleet id="my-fleet"><unit type="${ship}" fit="my-fit"/></fleet></definitions>`;

async function withSkiff() {
  const workshop = await workshopOn({
    'mods/own/ships.xml': SKIFF,
    'mods/own/other.xml': '<ship id="yawl"/>',
    'open.xml': fleet('skiff'),
    'closed.xml': fleet('skiff'),
    'stamps/Pair.xml': fleet('own:skiff'),
    'mods/my-designs/mod.xml': '<mod id="my-designs"><requires mod="own"/></mod>',
    'mods/my-designs/all.xml': designs('own:skiff'),
  });
  const { path, own, session } = workshop;
  for (const name of ['open.xml', 'closed.xml']) await session.recent.add(path(name));
  const { document } = parseXml('', readFileSync(path('open.xml'), 'utf8'));
  useEditor.setState({ document, saved: document, file: path('open.xml'), inUse: true });
  await openAt(own('ships.xml'));
  return { ...workshop, opened: useOpened.getState().opened };
}

test('a scenario outside the mod follows if it is open, and is named if it is not', async () => {
  const { opened, read } = await withSkiff();
  useChoices.setState({ ships: ['own:skiff', 'core:picket'], swept: 'ship/own:skiff/cost' });
  addPicks(0, [{ ship: 'own:skiff', count: 1 }]);
  await renameWithUses(opened, [], 'sloop');
  expect(printXml(useEditor.getState().document)).toBe(fleet('sloop'));
  expect(isUnsaved(useEditor.getState())).toBe(true);
  expect(read(join('stamps', 'Pair.xml'))).toBe(fleet('own:sloop'));
  expect(read('mods/my-designs/all.xml')).toBe(designs('own:sloop'));
  expect(useChoices.getState()).toMatchObject({
    ships: ['own:sloop', 'core:picket'],
    swept: 'ship/own:sloop/cost',
  });
  expect(useSkirmish.getState().sides[0].picks).toEqual([{ ship: 'own:sloop', count: 1 }]);
  expect([read('open.xml'), read('closed.xml')]).toEqual([fleet('skiff'), fleet('skiff')]);
  expect(useListing.getState().listing.warning).toMatch(/still say "skiff": closed\.xml\.$/);

  undoInFile();
  await vi.waitUntil(
    () =>
      read('mods/own/ships.xml') === SKIFF &&
      read('stamps/Pair.xml') === fleet('own:skiff') &&
      read('mods/my-designs/all.xml') === designs('own:skiff'),
    60_000,
  );
  expect(isUnsaved(useEditor.getState())).toBe(false);
});

test('a renaming holds for its own ship, though the user goes on editing and opens another file', async () => {
  const { opened, own, read } = await withSkiff();
  const renaming = renameWithUses(opened, [], 'sloop');
  replaceText(`<!-- Ours. -->${SKIFF}`);
  await openAt(own('other.xml'));
  await renaming;
  expect(read('mods/own/ships.xml')).toBe(`<!-- Ours. -->${SKIFF.replace('skiff', 'sloop')}`);
  expect(read('mods/own/other.xml')).toBe('<ship id="yawl"/>');
});
