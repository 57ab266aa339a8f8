import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { XML_FORMAT } from '../../core/content/definitions/manifest';
import { slug } from '../../core/content/fields/values';
import { newAttribute } from '../../core/xml/edit';
import { writeFolder } from '../new-folder';
import { modRoots, type Places } from '../places';
import { Refusal } from '../refusal';
import { readText } from '../text-files';
import { ModReader } from './reader';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

function schema(path: string): string {
  return `xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="${path}.xsd"`;
}

const SHIPS = `${DECLARATION}
<definitions ${schema('schemas/definitions')}>
  <weapon id="rattler" name="Rattler" kind="bullet" damage="14" range="1100" speed="900" reload="0.5" spread="1"/>
  <turret id="twin-rattler" name="Twin rattler" weapon="rattler" barrels="2" turn-rate="120"/>

  <!-- On a hull, +x is the nose. Distances are in metres. -->
  <ship id="skiff" name="Skiff" class="corvette" cost="110">
    <hull radius="30" mass="400" shape="30,0 4,10 -20,19 -13,0 -20,-19 4,-10"/>
    <engine speed="140" acceleration="50" turn-rate="60"/>
    <section id="main" health="600" armor="100"/>
    <mount id="top" turret="twin-rattler" x="0" y="0"/>
    <tactics range="600"/>
  </ship>

  <!-- A variant says only what differs. -->
  <ship id="racing-skiff" name="Racing skiff" extends="skiff">
    <engine speed="*=1.25"/>
    <section id="main" armor="-=60"/>
  </ship>
</definitions>
`;

const SCENARIO = `${DECLARATION}
<scenario name="Sea trial" format="${XML_FORMAT}" ${schema('../schemas/scenario')}>
  <faction id="blue" name="Blue fleet" color="#4da3ff" player="true"/>
  <faction id="red" name="Red fleet" color="#ff7a45"/>

  <unit id="skiff-1" type="skiff" faction="blue" x="-900" y="-120" heading="0"/>
  <unit id="skiff-2" type="skiff" faction="blue" x="-900" y="120" heading="0"/>
  <unit id="racer" type="racing-skiff" faction="red" x="900" y="0" heading="180"/>
</scenario>
`;

function manifestOf(id: string, name: string): string {
  return `${DECLARATION}
<mod id="${id}"${newAttribute('name', name).source} version="1.0.0" format="${XML_FORMAT}"
     ${schema('schemas/mod')}>
  <requires mod="core"/>
</mod>
`;
}

/** Starts a mod that validates and plays. It gets copies of the XSDs, so it can move. Returns its id. */
export async function startMod(folder: string, places: Places, name = basename(folder)): Promise<string> {
  const id = slug(name) || 'my-mod';
  const twin = (await new ModReader().headers(modRoots(places))).find(({ manifest }) => manifest.id === id);
  if (twin)
    throw new Refusal(`the mod ${twin.location} already has the id "${id}"; choose another name`, 'conflict');
  const files = new Map([
    ['mod.xml', manifestOf(id, name)],
    ['ships.xml', SHIPS],
    ['scenarios/sea-trial.xml', SCENARIO],
    ['.vscode/extensions.json', '{ "recommendations": ["redhat.vscode-xml"] }\n'],
    ...readdirSync(places.schemas).map(
      (xsd) => [`schemas/${xsd}`, readText(join(places.schemas, xsd))] as const,
    ),
  ]);
  await writeFolder(folder, files);
  return id;
}
