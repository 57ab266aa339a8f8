import { expect, test, vi } from 'vitest';

const heard = vi.hoisted(() => {
  const callers: string[] = [];
  /** Notes the renderer's file nearest to the top level from which a listener was added. */
  const note = () => {
    const caller = new Error()
      .stack!.split('at async')[0]
      .match(/\brenderer\/[\w/.-]+(?=:\d)/g)
      ?.at(-1);
    if (caller) callers.push(caller);
  };
  return { callers, note };
});

vi.mock('zustand', async (original) => {
  const zustand = await original();
  const create = (...given) => {
    const store = zustand.create(...given);
    const { subscribe } = store;
    return Object.assign(store, { subscribe: (listener) => (heard.note(), subscribe(listener)) });
  };
  return { ...zustand, create };
});

/** All but the entry points, which are there to start things. */
const MODULES = import.meta.glob([
  '../renderer/**/*.{ts,tsx}',
  '!**/*.{test,d}.ts',
  '!**/app/main.tsx',
  '!**/worker.ts',
]);

test('no file of the renderer subscribes to a store or to the window as it is imported', async () => {
  // These libraries would take the stand-ins below for a whole browser.
  await Promise.all([
    import('react-dom'),
    import('radix-ui'),
    import('react-markdown'),
    import('@codemirror/view'),
  ]);
  vi.stubGlobal('document', { body: {}, addEventListener: heard.note });
  vi.stubGlobal('addEventListener', heard.note);
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('Path2D', class {});
  for (const load of Object.values(MODULES)) await load();
  expect(heard.callers).toEqual([]);

  // The same watch hears a subscription that is asked for.
  const { watchAll } = await import('../renderer/ui/watched');
  const { useDialog } = await import('../renderer/ui/dialog');
  watchAll([useDialog], () => undefined);
  expect(heard.callers).toEqual(['renderer/ui/watched.ts']);
});
