import { expect, test } from 'vitest';
import { endTagAt } from './end-tags';
import { applyEdits } from './scan';

/** `|` is the cursor, at which a `/` is typed. */
function typed(marked: string) {
  const text = marked.replace('|', '');
  const found = endTagAt(text, marked.indexOf('|'));
  const after = found && applyEdits(text, [found.edit]);
  return found && `${after.slice(0, found.cursor)}|${after.slice(found.cursor)}`;
}

test.each([
  ['<ship><|</ship>', '<ship></ship>|'],
  ['<a>\n  <ship>\n    <hull/>\n    <|\n  </ship>\n</a>', '<a>\n  <ship>\n    <hull/>\n  </ship>|\n</a>'],
  ['<a><Ship><|</a>', '<a><Ship></Ship>|</a>'],
  ['<ship><|', '<ship></ship>|'],
  ['<all><all><|</all>', '<all><all></all>|</all>'],
  ['<all><all></all><|</all>', '<all><all></all></all>|'],
  ['<ship><|<hull/></ship>', undefined],
  ['<ship><!-- <| --></ship>', undefined],
  ['<ship/><|', undefined],
])('a slash in %j gives %j', (before, after) => {
  expect(typed(before)).toBe(after);
});
