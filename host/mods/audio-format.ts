/** Tells audio formats by their headers. It decodes nothing, so damage further in shows only when played. */

export type AudioFormat = 'ogg' | 'mp3' | 'wav';

function has(bytes: Buffer, at: number, text: string): boolean {
  return bytes.toString('latin1', at, at + text.length) === text;
}

const OGG_PAGE_HEADER = 27;
const OGG_CODECS = ['\x01vorbis', 'OpusHead', '\x7fFLAC'];

/** The first page names an audio codec, and some whole page lies past the headers, which have position 0. */
function isOgg(bytes: Buffer): boolean {
  for (let at = 0; has(bytes, at, 'OggS') && at + OGG_PAGE_HEADER <= bytes.length;) {
    const body = at + OGG_PAGE_HEADER + bytes[at + OGG_PAGE_HEADER - 1];
    const end = bytes.subarray(at + OGG_PAGE_HEADER, body).reduce((sum, length) => sum + length, body);
    if (end > bytes.length || (at === 0 && !OGG_CODECS.some((codec) => has(bytes, body, codec)))) break;
    if (bytes.readBigInt64LE(at + 6) > 0) return true;
    at = end;
  }
  return false;
}

/** Whole numbers, floats, A-law, µ-law, and the extensible header. Chromium plays no ADPCM. */
const WAV_ENCODINGS = [1, 3, 6, 7, 0xfffe];

function isWav(bytes: Buffer): boolean {
  if (!has(bytes, 0, 'RIFF') || !has(bytes, 8, 'WAVE')) return false;
  let encoding = 0;
  for (let at = 12; at + 10 <= bytes.length; at += 8 + 2 * Math.ceil(bytes.readUInt32LE(at + 4) / 2)) {
    if (has(bytes, at, 'fmt ')) encoding = bytes.readUInt16LE(at + 8);
    if (has(bytes, at, 'data')) return WAV_ENCODINGS.includes(encoding);
  }
  return false;
}

const MPEG_1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0];
const MPEG_2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0];
const MPEG_1_RATES = [44_100, 48_000, 32_000];
/** Taggers leave padding and junk before the first frame. */
const MOST_JUNK = 65_536;

/** The length of the layer III frame that starts here, or 0. */
function mp3FrameAt(bytes: Buffer, at: number): number {
  if (at + 4 > bytes.length || bytes[at] !== 0xff || (bytes[at + 1] & 0xe6) !== 0xe2) return 0;
  const slowing = [4, 0, 2, 1][(bytes[at + 1] >> 3) & 3];
  const kilobits = (slowing === 1 ? MPEG_1_KILOBITS : MPEG_2_KILOBITS)[bytes[at + 2] >> 4];
  const rate = MPEG_1_RATES.at((bytes[at + 2] >> 2) & 3);
  if (!slowing || !kilobits || !rate) return 0;
  return (
    Math.floor(((slowing === 1 ? 144_000 : 72_000) * kilobits * slowing) / rate) + ((bytes[at + 2] >> 1) & 1)
  );
}

/** Three frames in a row, after any ID3 tags. */
function isMp3(bytes: Buffer): boolean {
  let start = 0;
  while (has(bytes, start, 'ID3'))
    start += 10 + bytes.subarray(start + 6, start + 10).reduce((size, byte) => size * 128 + byte, 0);
  const follow = (at: number, frames: number): boolean => {
    const length = mp3FrameAt(bytes, at);
    return length > 0 && (frames === 1 || follow(at + length, frames - 1));
  };
  for (let at = start; at < Math.min(bytes.length, start + MOST_JUNK); at++) if (follow(at, 3)) return true;
  return false;
}

export function audioFormatOf(bytes: Buffer): AudioFormat | undefined {
  return isOgg(bytes) ? 'ogg' : isWav(bytes) ? 'wav' : isMp3(bytes) ? 'mp3' : undefined;
}
