// Bundles the three runtimes into dist/. The bundles hold their libraries and need no node_modules.
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { noteLibraries, notices } from './notices.mjs';

const common = { configFile: false, logLevel: 'warn' };

function nodeBundle(input, outDir, format, extension) {
  return build({
    ...common,
    plugins: [noteLibraries()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: {
        input,
        external: ['electron', '@playwright/test'],
        output: {
          format,
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name]-[hash].${extension}`,
        },
      },
    },
  });
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    ...common,
    root: 'renderer',
    base: './',
    worker: { plugins: () => [noteLibraries()] },
    plugins: [noteLibraries(), react()],
    // Assets stay files, because the content security policy allows no inline fonts.
    build: {
      outDir: resolve('dist/renderer'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
    },
  }),
  nodeBundle({ sandtable: 'cli/main.ts' }, 'dist/cli', 'es', 'js'),
  nodeBundle({ main: 'electron/main.ts' }, 'dist/electron', 'cjs', 'cjs'),
  nodeBundle({ 'parse-worker': 'host/mods/parse-worker.ts' }, 'dist/host', 'cjs', 'cjs'),
  nodeBundle({ 'run-worker': 'host/lab/run-worker.ts' }, 'dist/host', 'cjs', 'cjs'),
  // A sandboxed preload must be one CommonJS file, so it is built alone.
  nodeBundle({ preload: 'electron/preload.ts' }, 'dist/electron', 'cjs', 'cjs'),
]);
copyFileSync('electron/icon.png', 'dist/electron/icon.png');
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices());
// The benchmarks time bundled code, as users run it.
if (process.argv.includes('--bench')) {
  await nodeBundle({ main: 'bench/main.ts' }, 'dist/bench', 'es', 'js');
  await build({
    ...common,
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: 'dist/bench',
      emptyOutDir: false,
      lib: {
        entry: 'bench/editor-baseline.ts',
        formats: ['iife'],
        name: 'baseline',
        fileName: () => 'baseline.js',
      },
    },
  });
}
chmodSync('dist/cli/sandtable.js', 0o755);
