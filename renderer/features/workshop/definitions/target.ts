import { writtenIn, type Written } from '../../../../core/content/authoring/written';
import type { LayerPlace } from '../../../../core/content/edits/underneath';
import { parseXml } from '../../../../core/xml/parse';
import type { XmlDocument, XmlElement } from '../../../../core/xml/tree';
import { modHolding } from '../../../services/files/paths';
import { useWorkshop } from '../store';

type Named = Pick<Written, 'space' | 'key'>;

/** What an edit is for. It is fixed when the edit begins, so the cursor and the open file may move on. */
export interface Target extends Named {
  /** The name of its element. */
  tag: string;
  /** Where the user's mod writes it. Absent for another mod's definition that has no patch yet. */
  place?: LayerPlace;
}

/** An opened file as it stands. Nothing while it is not well-formed. */
export function documentOf(file: string): XmlDocument | undefined {
  const { file: open, document, isWellFormed, sheets } = useWorkshop.getState();
  if (file === open) return isWellFormed ? document : undefined;
  const sheet = sheets.get(file);
  return sheet && parseXml(file, sheet.state.doc.toString()).document;
}

/** The elements of a file that define one thing, or those that patch it. */
export function layersIn(document: XmlDocument, { space, key }: Named, isPatch: boolean): XmlElement[] {
  const { catalog } = useWorkshop.getState();
  const mod = modHolding(catalog.mods, document.file)?.manifest.id ?? '';
  return writtenIn(document, catalog, mod)
    .filter((each) => each.space === space && each.key === key && each.isPatch === isPatch)
    .map(({ element }) => element);
}

export function layerAt(
  named: Named,
  place: LayerPlace | undefined,
): { document: XmlDocument; element: XmlElement } | undefined {
  const document = place && documentOf(place.file);
  const element = document && layersIn(document, named, place.isPatch).at(place.nth);
  return element && { document, element };
}
