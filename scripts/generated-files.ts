import { DEFINITION_SCHEMAS, definitions, patch } from '../core/content/definitions/kinds';
import { manifest } from '../core/content/definitions/manifest';
import { xsdFor } from '../core/content/xsd';
import { scenario } from '../core/scenario/elements/scenario';
import { diagnosticsPage } from './diagnostics-page';
import { xmlReference } from './xml-reference';

/** The files that follow from the declarations, by their paths in the repository. */
export function generatedFiles(): Record<string, string> {
  return {
    'schemas/mod.xsd': xsdFor([manifest]),
    'schemas/definitions.xsd': xsdFor([definitions, patch, ...DEFINITION_SCHEMAS]),
    'schemas/scenario.xsd': xsdFor([scenario]),
    'docs/xml-reference.md': xmlReference(),
    'docs/diagnostics.md': diagnosticsPage(),
  };
}
