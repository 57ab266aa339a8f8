import { expect, test } from 'vitest';
import { parseXml } from '../../../../core/xml/parse';
import { carryKeys } from './carry-keys';

const rootOf = (children: string) => parseXml('a.xml', `<scenario>${children}</scenario>`).document!.root;

test('elements keep their keys through insertion, change and repetition, and no key is given twice', () => {
  const old = rootOf('<unit id="a"/><prop x="1"/><prop x="2"/><prop x="3"/><unit id="gone"/>');
  const fresh = rootOf(
    '<prop x="2"/><unit id="b"/><unit id="a" x="5"/><unit id="a"/><prop x="3"/><prop x="9"/>',
  );
  const places = carryKeys(old, fresh).children.map(({ key }) =>
    old.children.findIndex((each) => each.key === key),
  );
  expect(places).toEqual([2, -1, 0, -1, 3, 1]);
});
