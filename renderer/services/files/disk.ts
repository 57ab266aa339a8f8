/** Reads and writes the user's files through the host, and tells features when files may have changed. */
import { api, bodyOf } from '../api';
import { notify } from '../../ui/notices';
import { fileNameOf } from './paths';

export interface OnDisk {
  file: string;
  stamp: string;
  /** It lies in the shipped mods or in a zip, so Save makes a copy. */
  isReadOnly: boolean;
}

export interface ReadFile extends OnDisk {
  text: string;
}

export async function readFile(wanted: string): Promise<ReadFile> {
  const { path, ...rest } = await bodyOf(api.file.$get({ query: { path: wanted } }));
  return { file: path, ...rest };
}

/** With a `stamp`, a file that has changed since is a conflict. `like` names the file whose encoding to use. */
export async function writeFile(
  wanted: string,
  text: string,
  terms: { stamp?: string; like?: string } = {},
): Promise<OnDisk> {
  const { path, ...rest } = await bodyOf(api.file.$put({ json: { path: wanted, text, ...terms } }));
  notify(`Saved ${fileNameOf(path)}.`);
  return { file: path, ...rest };
}

/** Changes whenever the file does. It is empty if there is no such file. */
export async function stampOnDisk(path: string): Promise<string> {
  return (await bodyOf(api.stamp.$get({ query: { path } }))).stamp;
}

const diskFollowers = new Set<() => Promise<void>>();

/** Registers how a feature takes in what other programs did to the files that it has open. */
export function onDiskChange(follow: () => Promise<void>): void {
  diskFollowers.add(follow);
}

export async function followDiskChanges(): Promise<void> {
  await Promise.all([...diskFollowers].map((follow) => follow()));
}
