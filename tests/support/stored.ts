import { sealed } from '../../core/formats/stored';

/** A saved battle or a replay with some of its fields changed, and a checksum that matches. */
export function altered(text, fields) {
  const { checksum, ...data } = JSON.parse(text);
  return sealed({ ...data, ...fields });
}
