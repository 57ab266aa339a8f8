import { XML_FORMAT } from '../../../core/content/definitions/manifest';
import { fullMessage } from '../../../core/xml/diagnostic';
import { parseXml } from '../../../core/xml/parse';
import { attributeOf, type XmlDocument } from '../../../core/xml/tree';
import type { ReadFile } from '../files/disk';
import { fileNameOf } from '../files/paths';

/** Throws, with the place and the cause, unless the file is a scenario that can be edited. */
export function scenarioIn({ file, text }: Pick<ReadFile, 'file' | 'text'>): XmlDocument {
  const name = fileNameOf(file);
  const { document, fault } = parseXml(file, text);
  if (!document) throw new Error(`${name}:${fault.line}:${fault.column}: ${fullMessage(fault)}`);
  if (document.root.name !== 'scenario')
    throw new Error(`${name} is not a scenario: its root is <${document.root.spelling}>.`);
  const format = Number(attributeOf(document.root, 'format')?.value);
  if (format > XML_FORMAT) throw new Error(`${name} is in format ${format}. Update Sandtable to open it.`);
  return document;
}
