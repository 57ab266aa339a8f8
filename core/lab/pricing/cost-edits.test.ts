import { expect, it } from 'vitest';
import { check, mod } from '../../../tests/support/content';
import { costEditsFor, patchText } from './cost-edits';

/** `base` and `over` are the texts of two mods' files. Returns them with the costs written. */
function written(costs, base, over = '<patch/>', locked = []) {
  const textsOf = (texts) => [texts.get('/base/a.xml') ?? base, texts.get('/over/a.xml') ?? over];
  const { texts, ...edits } = costEditsFor(
    new Map(Object.entries(costs).map(([id, cost]) => [`base:${id}`, cost])),
    {
      isEditable: (id) => ![...locked, 'last'].includes(id),
      link: (texts, patches) =>
        check(
          mod('base', { 'a.xml': textsOf(texts)[0] }),
          mod('over', { 'a.xml': textsOf(texts)[1] }, ['base']),
          mod('last', { 'a.xml': patchText(patches) }, ['base', 'over']),
        ),
    },
  );
  return { ...edits, texts: textsOf(texts) };
}

const all = (inside) => `<definitions>${inside}</definitions>`;
const BOAT = '<ship id="boat" cost="100"/>';

it('changes the cost and no other character', () => {
  const text = `<?xml version="1.0"?>\r\n<definitions>\r\n\t<!-- cost="100" -->\n <Ship  COST = '100'\r\n id="boat" /><ship id="other" cost="100"/></definitions>`;
  expect(written({ boat: 120 }, text).texts[0]).toBe(text.replace("'100'", "'120'"));
});

it('gives an heir a cost of its own, and leaves its parent alone', () => {
  const { texts, followed } = written({ heir: 70 }, all(`${BOAT}<ship id="heir" extends="boat"/>`));
  expect([texts[0], followed]).toEqual([all(`${BOAT}<ship id="heir" extends="boat" cost="70"/>`), []]);
});

it('tells which heirs and fits move too, and holds those that were priced', () => {
  const rest = '<ship id="heir" extends="boat" cost="+=10"/><fit id="loose" ship="boat"/>';
  const { texts, followed, changed } = written(
    { kept: 100, twice: 300, boat: 200 },
    all(`${BOAT}${rest}<ship id="twice" extends="boat" cost="*=2"/><fit id="kept" ship="boat"/>`),
  );
  expect(texts[0]).toBe(
    all(
      `<ship id="boat" cost="200"/>${rest}<ship id="twice" extends="boat" cost="*=1.5"/><fit id="kept" ship="boat" cost="100"/>`,
    ),
  );
  expect(changed.map(({ key }) => key).sort()).toEqual(['base:boat', 'base:twice']);
  expect(followed).toEqual([
    { key: 'base:heir', from: 110, to: 210 },
    { key: 'base:loose', from: 100, to: 200 },
  ]);
});

it("writes a fit's own cost", () => {
  const text = all(`${BOAT}<fit id="lean" ship="boat" cost="90"/>`);
  expect(written({ lean: 80 }, text).texts[0]).toBe(text.replace('90', '80'));
});

it.each([
  ['<ship id="boat" cost="+=5"/>', '<ship id="boat" cost="+=30"/>'],
  ['<ship id="boat" name="Fast"/>', '<ship id="boat" name="Fast" cost="130"/>'],
  [
    '<ship id="boat" cost="5"/><ship id="boat" name="Fast"/>',
    '<ship id="boat" cost="130"/><ship id="boat" name="Fast"/>',
  ],
])('writes into the mod that patches it with %s', (before, after) => {
  expect(written({ boat: 130 }, all(BOAT), `<patch>${before}</patch>`).texts).toEqual([
    all(BOAT),
    `<patch>${after}</patch>`,
  ]);
});

it('makes a patch where the cost is set in a mod that cannot be changed', () => {
  const over = '<patch><ship id="boat" cost="*=2"/></patch>';
  expect(written({ boat: 130 }, all(BOAT), over, ['over'])).toMatchObject({
    texts: [all(BOAT), over],
    patches: [{ tag: 'ship', key: 'base:boat', cost: 130, mods: ['base', 'over'] }],
    changed: [{ key: 'base:boat', from: 200, to: 130 }],
  });
});

it('refuses a cost that would break another definition', () => {
  expect(() => written({ boat: 20 }, all(`${BOAT}<ship id="heir" extends="boat" cost="-=50"/>`))).toThrow(
    'nothing is written',
  );
});
