// Draws the desktop icons from the app's mark. Run it after changing the mark.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './programs.mjs';

const ICONS = [
  { path: 'electron/icon.png', size: 512, margin: 0 },
  // Icons on macOS fill 824 of their 1,024 pixels.
  { path: 'electron/icon-mac.png', size: 1024, margin: 100 },
];

const mark = readFileSync('renderer/assets/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
for (const { path, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin}px">${mark}`);
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
