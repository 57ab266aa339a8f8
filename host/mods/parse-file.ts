import { parseModFile, type ModFile } from '../../core/content/mod-file';
import { parseXml, type Parsed } from '../../core/xml/parse';
import { decode } from '../text-files';
import { faultOf } from './mod-source';

/** A file that cannot be read is a file with one problem. */
export function parseFile(file: string, read: (file: string) => Buffer): ModFile {
  try {
    return parseModFile(file, decode(read(file)));
  } catch (cause) {
    return { file, text: '', parsedDefinitions: [], diagnostics: [faultOf(file, cause)] };
  }
}

export function readXml(file: string, read: (file: string) => Buffer): Parsed {
  try {
    return parseXml(file, decode(read(file)));
  } catch (cause) {
    return { fault: faultOf(file, cause) };
  }
}
