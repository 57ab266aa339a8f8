import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

test('run calls traders by name, and prints the credits of a faction that was only rewarded', () => {
  const cwd = folderWith({
    'port.xml': `<scenario><requires mod="core"/><faction id="blue" player="true"/>
      <faction id="town" neutral="true" credits="5"/><faction id="guild" name="Guild" neutral="true"/>
      <unit id="a" name="Mule" type="hauler" faction="blue">
        <cargo item="ore"/><orders><trade at="b" sell="ore"/></orders>
      </unit>
      <unit id="b" name="Quay" type="platform" faction="town" x="250"><market><buys item="ore" price="5"/></market></unit>
      <trigger><when><time after="1"/></when><do><pay faction="guild" amount="1200"/></do></trigger>
      <objective><time after="30"/></objective></scenario>`,
  });
  const { stdout } = sandtable(['run', 'port.xml'], { cwd });
  expect(stdout).toContain('Guild: 1,200 credits');
  expect(stdout).toContain('from Mule to Quay');
});
