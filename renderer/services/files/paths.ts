import type { ModInfo } from '../../../core/content/catalog';

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).pop() ?? '';
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.length - fileNameOf(path).length - 1));
}

export function isAbsolute(path: string): boolean {
  return /^([\\/]|[a-z]:[\\/])/i.test(path);
}

/** The mod that a file lies in, or that is this zip. */
export function modHolding(mods: readonly ModInfo[], file: string): ModInfo | undefined {
  return mods.find(({ folder }) => file.startsWith(folder) && /^[\\/]?$/.test(file.charAt(folder.length)));
}
