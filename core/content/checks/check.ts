import type { Finding } from '../../xml/diagnostic';
import type { XmlElement } from '../../xml/tree';
import type { Definition } from '../definitions/kinds';

/** Looks at one definition, as a value and as the XML that it was read from. */
export type DefinitionCheck = (definition: Definition, element: XmlElement) => Finding[];
