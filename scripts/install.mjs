// Installs what a fresh clone lacks. It runs before any package is there, so it uses Node alone.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { findChromium, onPath, stepsToInstall } from './programs.mjs';

const STAMP = 'node_modules/.sandtable-lock-hash';

function run(command) {
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function installPackages() {
  // npm runs `prepare` after an install of its own, but also to pack or link a clone that has had none.
  if (process.argv.includes('--if-missing') && existsSync('node_modules/vite')) return;
  const hash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  // The npm that runs this script hands down its own options, which the first two undo.
  run(
    'npm ci --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  );
  writeFileSync(STAMP, hash);
}

function installTestPrograms() {
  const missing = { chromium: !findChromium(), xmllint: !onPath('xmllint') };
  const machine = { hasApt: Boolean(onPath('apt-get')), isRoot: process.getuid?.() === 0 };
  for (const { notice, command } of stepsToInstall(missing, machine)) {
    console.log(notice);
    run(command);
  }
}

/**
 * To install a git URL globally, npm links the package's place to a temporary clone, unpacks through that link,
 * and deletes the clone, which leaves nothing (npm/cli#3692). A folder in place of the link keeps the files.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: global, _PACOTE_NO_PREPARE_: isStillLinking } = process.env;
  if (global !== 'true' || isStillLinking || !basename(process.cwd()).startsWith('git-clone')) return;
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'sandtable');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync('.'))
    return;
  unlinkSync(place);
  mkdirSync(place);
  // Making the link threw away the launcher that npm had put there.
  const { electron } = JSON.parse(readFileSync('package.json', 'utf8')).peerDependencies;
  run(`npm install --global=false --prefix "${place}" --no-save --no-audit --no-fund "electron@${electron}"`);
}

installPackages();
unlinkTemporaryClone();
if (process.argv.includes('--for-tests')) installTestPrograms();
