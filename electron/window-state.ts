import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { screen, type BrowserWindow, type Rectangle } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { readStored } from '../host/stored';

const whole = z.number().int();
const stateSchema = z.object({ x: whole, y: whole, width: whole, height: whole, maximized: z.boolean() });

/** Enough of a window to take hold of, in pixels. */
const GRIP = 80;

function isOnScreen({ x, y, width }: Rectangle): boolean {
  return screen.getAllDisplays().some(({ workArea: area }) => {
    const shown = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
    return shown >= GRIP && y > area.y - GRIP && y < area.y + area.height - GRIP;
  });
}

/** Where the window was last time, unless that place was on a display that is gone. */
export function restoreWindowState(file: string): { bounds: Partial<Rectangle>; maximized: boolean } {
  const saved = readStored(file, stateSchema);
  const { maximized = false, ...bounds } = saved ?? {};
  if (saved && isOnScreen(saved)) return { bounds, maximized };
  const { width, height } = screen.getPrimaryDisplay().workArea;
  return { bounds: { width: Math.min(1440, width), height: Math.min(900, height) }, maximized };
}

export function rememberWindowState(file: string, window: BrowserWindow): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(
      file,
      JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }),
    );
  } catch (cause) {
    // A read-only profile must not keep the window from closing.
    console.error('The window state was not saved:', cause);
  }
}
