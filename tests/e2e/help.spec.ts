import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';

test('the manual explains a problem, is searched and leafed through, and holds a battle', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const manual = page.getByRole('dialog', { name: 'Manual' });
  const heading = (name: string) => manual.getByRole('article').getByRole('heading', { name, exact: true });

  await app.newScenario();
  await page
    .getByRole('button', { name: /^Explain / })
    .first()
    .click();
  await expect(heading('no-playable-ship')).toBeInViewport();

  await manual.getByRole('searchbox').fill('debugger breakpoints');
  await keyboard.press('Enter');
  await expect(heading('Breakpoints')).toBeInViewport();
  await expect(manual.getByRole('img').last()).toHaveJSProperty('naturalWidth', 1280);
  await manual.getByRole('link', { name: 'report', exact: true }).click();
  await expect(heading('The battle report')).toBeInViewport();
  expect((await new AxeBuilder({ page }).include('.help').analyze()).violations).toEqual([]);
  await app.button('Back').click();
  await expect(heading('Breakpoints')).toBeInViewport();
  await keyboard.press('Escape');

  await app.menu('File', 'Quick fight');
  const transport = page.locator('.transport');
  await expect(transport).toHaveText('Pause');
  await keyboard.press('Control+Shift+F');
  await expect(heading('The battle screen')).toBeInViewport();
  await manual.getByRole('article').press('p');
  await expect(transport).toHaveText('Play');
  await keyboard.press('Escape');
  await expect(transport).toHaveText('Pause');

  await app.menu('Help', 'About Sandtable');
  await page
    .getByRole('dialog', { name: /^Sandtable \d+\.\d+/ })
    .getByRole('button', { name: 'Licence' })
    .click();
  await expect(manual).toContainText('MIT License');
});
