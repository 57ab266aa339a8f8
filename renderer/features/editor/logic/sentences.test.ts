import { expect, test } from 'vitest';
import { driveEditor } from '../../../../tests/support/editor';
import { sceneNow } from '../store';
import { sentenceOf } from './sentences';

test.each([
  ['', ''],
  ['repeat="true" interval="10"', '; again every 10 s while that holds'],
  ['repeat="true" interval="0"', '; again at once while that holds'],
])('a trigger with "%s" reads as one sentence', (attributes, ending) => {
  driveEditor(`<scenario>
    <trigger ${attributes}><when><time after="5"/></when><do><message text="Go"/></do></trigger>
  </scenario>`);
  expect(sentenceOf(sceneNow(), sceneNow().view.parts[0])).toBe(`When 5 s have passed, say “Go”${ending}`);
});
