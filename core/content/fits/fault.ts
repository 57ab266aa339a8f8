import type { Code } from '../../codes';
import type { Advice } from '../../xml/diagnostic';

/** Why a part of a loadout was left off. */
export interface FitFault {
  code: Code;
  message: string;
  advice: Advice;
  /** The element of the loadout that is at fault, and its attribute. */
  part: object;
  key?: string;
}

/** For a part whose definition is missing or has errors. Those are reported where they are. */
export function brokenPart(part: object, key: string, name: string): FitFault {
  const message = `"${name}" is missing, or has errors`;
  return { code: 'broken-definition', message, advice: 'mend it, or name another', part, key };
}
