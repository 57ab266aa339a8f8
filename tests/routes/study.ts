import { expect, vi } from 'vitest';

export const TERMS = { runs: 6, firstSeed: 1, swapSides: false };

/** Starts a study as a window does, and returns its id. */
export async function startStudy(host, request) {
  const { status, text } = await host.sendJson('POST', 'lab', { ...TERMS, ...request });
  expect(status, text).toBe(200);
  return JSON.parse(text).id;
}

export const progressOf = async (host, id) => JSON.parse((await host.send(`lab/${id}`)).text);

export async function studyOf(host, request) {
  const id = await startStudy(host, request);
  await vi.waitFor(async () => expect(await progressOf(host, id)).toHaveProperty('study'), 60_000);
  return (await progressOf(host, id)).study;
}
