import { rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { entriesIfAny } from './folders';
import { readStored } from './stored';
import { writeText } from './text-files';
import { OpenWindows } from './windows';

export const autosaveSchema = z.object({
  title: z.string(),
  text: z.string(),
  /** The file that it was opened from, as it was then. */
  origin: z.object({ file: z.string(), stamp: z.string(), isReadOnly: z.boolean() }).optional(),
  /** For a file of the workshop: the folder of its mod. */
  mod: z.string().optional(),
});
const storedSchema = autosaveSchema.extend({ pid: z.number().int().positive(), time: z.number() });

export type Autosave = z.infer<typeof storedSchema> & { id: string };

/** A process's number means nothing once the machine has been restarted. */
function isHeldElsewhere({ pid, time }: Autosave): boolean {
  if (pid === process.pid || time < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Copies of unsaved work, one for each window's scenario and each blocked file of its workshop, in the user's data folder. */
export class Autosaves {
  private readonly folder: string;
  /** Those of the newest window. */
  private readonly current = new Set<string>();
  private abandoned = new Set<string>();
  readonly windows = new OpenWindows();
  /** By autosave: the browser window that keeps it. */
  private readonly keepers = new Map<string, string | undefined>();

  constructor(userData: string) {
    this.folder = join(userData, 'autosave');
  }

  /** For a window that starts: the autosaves that no other window or running Sandtable keeps, newest first. */
  left(): Autosave[] {
    this.current.clear();
    return entriesIfAny(this.folder)
      .flatMap(({ name }) => {
        const stored = name.endsWith('.json') && readStored(join(this.folder, name), storedSchema);
        return stored ? { ...stored, id: name.slice(0, -'.json'.length) } : [];
      })
      .filter((autosave) => !isHeldElsewhere(autosave) && !this.windows.isOpen(this.keepers.get(autosave.id)))
      .sort((a, b) => b.time - a.time);
  }

  async keep(id: string, autosave: z.infer<typeof autosaveSchema>, window?: string): Promise<void> {
    this.keepers.set(id, window);
    this.current.add(id);
    await writeText(this.fileOf(id), JSON.stringify({ ...autosave, pid: process.pid, time: Date.now() }));
    if (this.abandoned.has(id)) this.drop(id);
  }

  drop(id: string): void {
    rmSync(this.fileOf(id), { force: true });
  }

  /** The desktop's one window is closing with its work saved or given up, and cannot say so itself. */
  abandon(): void {
    this.abandoned = new Set(this.current);
    for (const id of this.current) this.drop(id);
  }

  private fileOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
