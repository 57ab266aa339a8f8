// The licences of the libraries in the bundles. Vite's own list leaves out what only a worker holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const folders = new Set();

/** A plugin that notes which packages a bundle draws on. */
export function noteLibraries() {
  return {
    name: 'note-libraries',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  const credit = `By ${author?.name ?? author ?? 'its authors'}. The package holds no licence text.`;
  return `${name} ${version} (${license ?? 'see below'})\n\n${texts.join('\n\n') || credit}\n`;
}

/** The notices of every package that has been noted. */
export function notices() {
  const entries = [...new Set([...folders].map(noticeOf))].sort();
  return ['Sandtable includes these libraries and fonts.\n', ...entries].join(`\n${'-'.repeat(80)}\n`);
}
