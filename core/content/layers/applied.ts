import type { Diagnostic } from '../../xml/diagnostic';
import type { Entry } from '../catalog';
import type { Definition } from '../definitions/kinds';
import type { Space } from '../fields/declare';
import type { Merged } from './merged';

/** A definition so far. */
export interface Built {
  node: Merged<Definition>;
  abstract: boolean;
  /** Whether neither it nor anything under it has an error. */
  sound: boolean;
}

export interface Lookup {
  space: Space | 'asset';
  name: string;
  key: string | undefined;
  /** The name stands where a ship or a fit may. `space` is the one that it means. */
  orFit?: true;
}

export interface Applied extends Built {
  /** Whether this parsed definition itself has an error. */
  faulty: boolean;
  diagnostics: Diagnostic[];
  /** The names that it resolved. */
  lookups: Lookup[];
  under: LayerBase;
  /** For the catalog, once it has proved to be the last layer. */
  entry: Entry | undefined;
}

/** What a parsed definition lies on. `lost` is a parent or a target that should be there and is not. */
export type LayerBase = Built | 'nothing' | 'lost';
