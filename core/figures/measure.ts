import type { Catalog } from '../content/catalog';
import type { Definition } from '../content/definitions/kinds';

/** A figure by which definitions of one kind are compared. */
export interface Measure<Value = Definition> {
  label: string;
  unit: string;
  help: string;
  of(value: Value, catalog: Catalog): number | undefined;
  /** False where it would only repeat another figure. It still serves there for comparison. */
  matters?(value: Value, catalog: Catalog): boolean;
}
