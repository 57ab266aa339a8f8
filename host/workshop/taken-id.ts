import { error, locate, warning, type Diagnostic } from '../../core/xml/diagnostic';
import { attributeOf, type XmlDocument } from '../../core/xml/tree';
import { modsAt } from '../mods/mod-source';
import { modRoots } from '../places';
import type { Session } from '../session';

/**
 * The other mods that have the id of the mod in a folder. The workshop loads that mod in their place, so loading
 * it tells nothing of them.
 */
export async function checkIdIsFree(
  { places, reader }: Session,
  folder: string,
  document: XmlDocument | undefined,
): Promise<Diagnostic[]> {
  const at = document && attributeOf(document.root, 'id');
  if (!at) return [];
  const id = at.value.trim().toLowerCase();
  const findings = [];
  for (const neighbours of modRoots(places).map(modsAt)) {
    for (const location of neighbours.filter((each) => each !== folder)) {
      if ((await reader.headerAt(location)).manifest.id !== id) continue;
      const message = `the mod ${location} has the id "${id}" too, so only one of the two is loaded`;
      // A copy in another place may be meant to stand in for the original.
      const report = neighbours.includes(folder) ? error : warning;
      findings.push(report('duplicate-id', at, message, 'give this mod an id of its own'));
    }
  }
  return locate(document, findings);
}
