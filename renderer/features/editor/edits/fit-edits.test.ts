import { expect, test } from 'vitest';
import { catalogOf, mod, overBase } from '../../../../tests/support/content';
import { driveEditor } from '../../../../tests/support/editor';
import { YARD } from '../../../../tests/support/fits';
import { shipOrFitEntry } from '../../../../core/content/fits/designs';
import { copyAsText } from '../../../../core/scenario/editing/clipboard';
import { partsNamed } from '../../../../core/scenario/view';
import { parseXml } from '../../../../core/xml/parse';
import { loadDocument, sceneNow, useEditor } from '../store';
import { setArmament, setFit, setType } from './fit-edits';

const catalog = catalogOf(
  mod('base', `${YARD}<ship id="heir" extends="picket"/>`),
  overBase('extra', '<fit id="bare" ship="picket"><mount id="fore"/></fit>'),
);
const REQUIRES = '<requires mod="base"/>';
const LANCE = { turret: 'base:lance-turret' };

function open(...units) {
  const editor = driveEditor('<scenario/>');
  const inside = units.map(
    ([attributes, children = '']) => `<unit type="picket" faction="a"${attributes}>${children}</unit>`,
  );
  loadDocument(
    parseXml('a.xml', `<scenario>${REQUIRES}<faction id="a"/>${inside.join('')}</scenario>`).document,
    { catalog },
  );
  const parts = () => partsNamed(sceneNow().view, 'unit');
  return {
    ...editor,
    keys: new Set(parts().map(({ element }) => element.key)),
    designs: () =>
      parts().map(({ value: { fit, mounts } }) =>
        [fit, ...mounts.map(({ id, turret, empty, role }) => [id, turret, empty && 'empty', role])]
          .flat()
          .filter(Boolean)
          .join(' '),
      ),
  };
}

test('a turret goes on several units in one step, and is written only where the fit lacks it', () => {
  const editor = open(
    [''],
    [' fit="lancer"', '<mount id="fore" empty="true"/>'],
    ['', '<mount id="fore" role="offense"/>'],
  );
  const before = editor.xml();
  setArmament(editor.keys, 'fore', LANCE);
  expect(editor.designs()).toEqual([
    'fore base:lance-turret',
    'base:lancer',
    'fore base:lance-turret offense',
  ]);
  setArmament(editor.keys, 'fore', LANCE);
  editor.run('undo');
  expect(editor.xml()).toBe(before);
  setArmament(editor.keys, 'fore', {});
  expect(editor.designs()).toEqual(['fore empty', 'base:lancer fore empty', 'fore empty offense']);
});

test('a fit takes the place of swaps, leaves orders, and brings its mod', () => {
  const editor = open(
    ['', '<mount id="fore" turret="lance-turret"/>'],
    ['', '<mount id="fore" empty="true" role="offense"/>'],
  );
  setFit(editor.keys, 'extra:bare');
  expect(editor.designs()).toEqual(['extra:bare', 'extra:bare fore offense']);
  expect(editor.xml()).toContain('<requires mod="extra"/>');
  expect(copyAsText(sceneNow().view, editor.keys)).toMatch(/<requires mod="extra"\/>[^]*fit="bare"/);
});

test('another type keeps the fit and the swaps only while they apply', () => {
  const editor = open([' fit="lancer"', '<mount id="fore" turret="flak-turret"/>']);
  setType(editor.keys, shipOrFitEntry(catalog, 'base:heir'));
  expect(editor.designs()).toEqual(['base:lancer fore base:flak-turret']);
  setType(editor.keys, shipOrFitEntry(catalog, 'base:barge'));
  expect(editor.designs()).toEqual(['']);
});

test('a fit is placed from the catalog', () => {
  const editor = open();
  useEditor.setState({ armed: shipOrFitEntry(catalog, 'extra:bare') });
  editor.click([0, 0]);
  expect(editor.xml()).toMatch(/<requires mod="extra"\/>[^]*<unit id="picket-1" type="picket" fit="bare"/);
});
