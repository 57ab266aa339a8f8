import { zipSync } from 'fflate';

/** A zip of some files. A file is its text or bytes, or a pair of those and fflate's options. */
export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([name, file]) => {
    const [content, own = {}] = Array.isArray(file) ? file : [file];
    return [name, [Buffer.from(content), own]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1), ...options }));
}
