import { unpatched, type Merged } from '../../layers/merged';

/** Whether a definition or a patch on it writes an attribute. One that it inherits may be meant for other heirs. */
export function isWritten(root: Merged, key: string): boolean {
  const own = unpatched(root);
  for (let node: Merged | undefined = root; node; node = node === own ? undefined : node.under)
    if (key in node.layer.values) return true;
  return false;
}
