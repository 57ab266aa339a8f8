import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CODES } from '../core/codes';
import { fullMessage, type Diagnostic } from '../core/xml/diagnostic';
import { version } from '../package.json';
import { shownPath } from './output';

function artifactOf(file: string): { uri: string; uriBaseId?: string } {
  const path = shownPath(file);
  if (isAbsolute(path)) return { uri: pathToFileURL(path).href };
  return { uri: path.split(sep).map(encodeURIComponent).join('/'), uriBaseId: 'SRCROOT' };
}

/** SARIF reads square brackets as links, and modders' text must stay text. */
function plain(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&');
}

/** GitHub asks for all three texts. It takes the short one for an alert's title. */
function ruleOf(id: Diagnostic['code']): object {
  const { explanation, severity } = CODES[id];
  return {
    id,
    shortDescription: { text: explanation.split(/(?<=\.) /)[0] },
    fullDescription: { text: explanation },
    help: { text: `${explanation} The manual's Diagnostics page has an example of ${id}, and its fix.` },
    defaultConfiguration: { level: severity },
  };
}

/** The diagnostics as a SARIF 2.1.0 log, for code scanning services and editors. */
export function sarifOf(diagnostics: readonly Diagnostic[]): object {
  const codes = [...new Set(diagnostics.map(({ code }) => code))];
  const rules = codes.map(ruleOf);
  const results = diagnostics.map((each) => {
    const { code, severity, file, line, column, excerpt } = each;
    const region = { startLine: line, startColumn: column, endColumn: excerpt && column + excerpt.length };
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: severity,
      message: { text: plain(fullMessage(each)) },
      locations: [{ physicalLocation: { artifactLocation: artifactOf(file), region } }],
    };
  });
  const run = {
    tool: { driver: { name: 'Sandtable', version, rules } },
    originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(process.cwd() + sep).href } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}
