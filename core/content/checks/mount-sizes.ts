import { advised } from '../../xml/diagnostic';
import type { Mount } from '../definitions/fittings';
import { sizeOf } from '../fits/armament';
import { sizeFault } from '../fits/swaps';
import { spotOf } from '../layers/merged';
import type { DefinitionCheck } from './check';

/** A ship's own guns fit their mounts. A size binds the mod that wrote it, and no mod that rearms the ship later. */
export const checkMountSizes: DefinitionCheck = (_, { root, viewpoint, isSure, report }) => {
  for (const node of root.children) {
    const mount = node.value as Mount;
    if (node.layer.tag !== 'mount' || !mount.size || !isSure(mount)) continue;
    const { sees, get } = viewpoint(spotOf(node, 'size').author.mod);
    const armed = spotOf(node, mount.turret === undefined ? 'weapon' : 'turret');
    const fault = sees(armed.author.mod) && sizeFault(get, mount, mount);
    if (!fault) continue;
    const key =
      armed.layer === spotOf(node, 'size').layer || 'size' in node.layer.values ? 'size' : fault.key;
    const suggestion = `make the mount larger, or ${advised(fault.advice).suggestion}`;
    const meant = key === 'size' && sizeOf(get, mount);
    report(
      mount,
      key,
      fault.code,
      fault.message,
      meant ? { suggestion, remedy: { kind: 'replace', meant } } : suggestion,
    );
  }
};
