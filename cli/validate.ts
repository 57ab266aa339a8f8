import { fullMessage, isError } from '../core/xml/diagnostic';
import { realPath } from '../host/folders';
import { modRoots } from '../host/places';
import { validate } from '../host/validate';
import { placesFor, type CommonOptions } from './options';
import { counted, EXIT, formatDiagnostic, printJson, shownPath } from './output';

export interface ValidateOptions extends CommonOptions {
  json?: boolean;
  strict?: boolean;
}

export function validatePaths(paths: string[], options: ValidateOptions): number {
  const { files, definitions, diagnostics } = validate(paths.map(realPath), modRoots(placesFor(options)));
  const errors = diagnostics.filter(isError).length;
  if (options.json) {
    const listed = diagnostics.map((each) => ({
      ...each,
      file: shownPath(each.file),
      message: fullMessage(each),
      excerpt: undefined,
    }));
    printJson({ files, definitions, diagnostics: listed });
  } else {
    const found = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}`;
    const total = `${counted(files, 'file')}, ${counted(definitions, 'definition')}: ${found}\n`;
    process.stdout.write([...diagnostics.map(formatDiagnostic), total].join('\n'));
  }
  return (options.strict ? diagnostics.length : errors) > 0 ? EXIT.badInput : EXIT.fine;
}
