import type { Format } from './stored';

/** The versions of a study. Scripts read and reshape its JSON, so it has no checksum. */
export const STUDY: Format = { noun: 'study', versions: [{}] };
