import { basename } from 'node:path';
import { fileWarning, type Diagnostic } from '../../core/xml/diagnostic';
import { isSetAside } from '../folders';

/** Such as `ships.xml.txt`, where an editor has added its own extension. Some endings say that it is meant. */
export const NEARLY_XML = /\.xml(?!\.(old|off|disabled|example|sample|template|xml)$)[. ][^\\/]*$/i;

/** Names a file, a folder or a link of a mod that is not loaded, though its author may expect it to be. */
export function leftOut(path: string): Diagnostic {
  const name = basename(path);
  const hide = 'or start its name with a dot to hide it';
  const [why, mend] = isSetAside(name)
    ? [`is neither loaded nor packed, because its name starts with ${name[0]}`, `rename it, ${hide}`]
    : NEARLY_XML.test(name)
      ? ['is not loaded, because its name does not end in .xml', `rename it, ${hide}`]
      : [
          'is neither loaded nor packed, because it is a link to something that is not',
          'put a copy here instead',
        ];
  return fileWarning('left-out', path, `"${name}" ${why}`, mend);
}
