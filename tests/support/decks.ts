/** A `<deck>` from rows that are parted by spaces. */
export function deck(rows, posts, attributes = '') {
  const lines = rows.split(/\s+/).map((row) => `<row>${row}</row>`);
  return `<deck ${attributes}>${lines.join('')}${posts}</deck>`;
}
