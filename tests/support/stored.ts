import { sealed } from '../../core/formats/stored';

/** A saved battle or a replay with some of its fields changed, and a checksum that matches. */
export function altered(text, fields) {
  const { checksum, ...data } = JSON.parse(text);
  return sealed({ ...data, ...fields });
}

/** A saved battle as it lies in its file, but with today's names for the columns that have been renamed. */
export function withTodaysColumns(text) {
  return JSON.parse(text.replace('"wishX":', '"desiredVx":').replace('"wishY":', '"desiredVy":'));
}
