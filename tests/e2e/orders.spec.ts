import { expect, test } from './app';
import { DUEL } from './drill';
import { SIEGE_FILES } from './siege';

test.use({ files: { ...SIEGE_FILES, 'duel.xml': DUEL } });

test('orders, skills and mounts are edited in the inspector, and leave no trace when removed', async ({
  app,
}) => {
  const group = (name: string) => app.inspector.getByRole('group', { name, exact: true });
  const enter = async (name: string, label: string, text: string) => {
    await group(name).getByLabel(label, { exact: true }).fill(text);
    await app.page.keyboard.press('Enter');
  };
  const saved = async () => {
    await app.button('Save').click();
    await expect(app.title).not.toContainText('unsaved');
    return app.read('duel.xml');
  };
  await app.open('duel.xml');
  await app.selectHero();
  for (const kind of ['attack', 'hold', 'move'])
    await app.inspector.getByLabel('Add an order').selectOption(kind);
  await enter('Order 3', 'y', '250');
  await group('Order 3').getByRole('button', { name: 'Earlier' }).click();
  await group('Order 1').getByRole('button', { name: 'Later' }).click();
  await group('Order 3').getByLabel('Kind').selectOption('patrol');
  await app.button('Add a point').click();
  await group('Point 1').getByRole('button').click();
  await app.inspector.getByText('Skills', { exact: true }).click();
  await enter('Skills', 'weaponry', '7');
  await expect(app.inspector.getByRole('alert')).toContainText('1');
  await enter('Skills', 'weaponry', '0.8');
  await app.inspector.getByText('Mounts', { exact: true }).click();
  await group('Mount top').getByLabel('role').selectOption('offense');
  await group('Mount top').getByLabel('target').selectOption('foe');
  expect(await saved()).toContain(`x="-600" y="0">
    <orders>
      <move x="-900" y="250"/>
      <attack target="foe"/>
      <patrol>
        <point x="-300" y="520"/>
        <point x="-900" y="520"/>
      </patrol>
    </orders>
    <skills weaponry="0.8"/>
    <mount id="top" role="offense" target="foe"/>
  </unit>
  <unit id="foe" `);
  await expect(app.problems).toHaveCount(0);

  for (let left = 3; left > 0; left--) await app.button('Remove the order').first().click();
  await enter('Skills', 'weaponry', '');
  for (const label of ['role', 'target']) await group('Mount top').getByLabel(label).selectOption('');
  expect(await saved()).toBe(DUEL);
});

test('the environment, the command ship, stances and groups are set in the inspector', async ({ app }) => {
  await app.open('duel.xml');
  await app.tableShown();
  const clear = await app.colorAt([400, 150]);
  await app.field('environment').selectOption({ label: 'Murk (siege)' });
  await expect.poll(() => app.colorAt([400, 150])).not.toEqual(clear);
  await app.selectHero();
  await app.field('stance').selectOption('defensive');
  await app.type('group', 'van');
  await app.field('type').selectOption({ label: 'Ark (siege)' });
  await expect(app.value('abilities')).toContainText('torch brace');
  await expect(app.value('max-active')).toContainText('4');
  await expect(app.value('capacity')).toContainText('400');
  await expect(app.value('kind').first()).toContainText('bridge');
  await app.button('Edit Guard').click();
  await app.field('command').selectOption('hero');
  await app.field('accepts surrender').uncheck();
  await app.button('Save').click();
  await expect(app.title).not.toContainText('unsaved');
  for (const text of [
    'environment="murk"',
    '<requires mod="siege"/>',
    'stance="defensive" group="van"',
    'command="hero" accepts-surrender="false"',
  ])
    expect(app.read('duel.xml')).toContain(text);
});

test('a box is drawn inside a nebula, and the nebula stays where it is', async ({ app }) => {
  const veiled = DUEL.replaceAll('600', '200').replace(
    '<!--',
    '<requires mod="siege"/><prop type="veil"/><!--',
  );
  app.write({ 'veiled.xml': veiled });
  await app.open('veiled.xml');
  await app.tableShown();
  await app.drag([620, 250], [500, 380]);
  await expect(app.field('id')).toHaveValue('hero');
  await expect(app.title).not.toContainText('unsaved');
});
