import { insertInRoot, newElement } from '../../xml/edit';
import { parseXml } from '../../xml/parse';
import { attributeOf, childrenNamed, printXml, type XmlDocument, type XmlElement } from '../../xml/tree';

function documentOf(file: string, text: string): XmlDocument {
  const { document, fault } = parseXml(file, text);
  if (document) return document;
  throw new Error(`${file}:${fault.line}:${fault.column} must be mended first: ${fault.message}`);
}

/** The text of a `mod.xml` that also requires a mod. */
export function withRequirement(file: string, text: string, mod: string): string {
  const document = documentOf(file, text);
  const isThere = childrenNamed(document.root, 'requires').some(
    (each) => attributeOf(each, 'mod')?.value.trim().toLowerCase() === mod,
  );
  if (isThere) return text;
  return printXml(insertInRoot(document, document.root.children.length, [newElement('requires', { mod })]));
}

/** The text of a file of patches, with one more at its end. */
export function withPatch(file: string, text: string, element: XmlElement): string {
  const document = documentOf(file, text);
  const { name, children } = document.root;
  if (name !== 'patch' && name !== 'definitions')
    throw new Error(`${file} cannot take a patch, because its root is <${name}>. Rename that file.`);
  const added = name === 'patch' ? element : newElement('patch', {}, [element]);
  return printXml(insertInRoot(document, children.length, [added]));
}
