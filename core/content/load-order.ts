import { error, locate, placesOf, type Diagnostic } from '../xml/diagnostic';
import { attributeOrSelf, childrenNamed, type XmlNode } from '../xml/tree';
import { checkRequirement, type ModHeader } from './mod';

/** One `<requires>`: the mod that has it, and which of that mod's it is. */
interface Need {
  header: ModHeader;
  index: number;
}

function nodeOf({ header, index }: Need): XmlNode {
  return attributeOrSelf(childrenNamed(documentOf(header).root, 'requires')[index], 'mod');
}

/** A mod that has requirements has a `mod.xml` that could be read. */
function documentOf(header: ModHeader): NonNullable<ModHeader['document']> {
  return header.document as NonNullable<ModHeader['document']>;
}

function reportCircle(circle: Need[]): Diagnostic[] {
  const steps = circle.map((need) => {
    const { id, requires } = need.header.manifest;
    const { line } = placesOf(documentOf(need.header), [nodeOf(need)])(nodeOf(need));
    return `${id} (mod.xml:${line}) requires ${requires[need.index].mod}`;
  });
  const last = circle[circle.length - 1];
  const message = `mods require each other in a circle: ${steps.join(', ')}`;
  const mend = 'remove one requirement, or move what they share into a mod of its own';
  return locate(documentOf(last.header), [error('circular-requirement', nodeOf(last), message, mend)]);
}

/**
 * The wanted mods and all that they require. They keep the order in which they are wanted, except
 * that each comes after its requirements.
 */
export function loadOrder<Header extends ModHeader>(
  headers: readonly Header[],
  wanted: readonly string[],
): { order: Header[]; diagnostics: Diagnostic[] } {
  const byId = new Map(headers.map((header) => [header.manifest.id, header]));
  const order = new Set<Header>();
  const diagnostics: Diagnostic[] = [];
  const path: Need[] = [];
  const visit = (id: string): void => {
    const header = byId.get(id);
    if (!header || order.has(header)) return;
    const start = path.findIndex((need) => need.header === header);
    if (start >= 0) {
      diagnostics.push(...reportCircle(path.slice(start)));
      return;
    }
    header.manifest.requires.forEach(({ mod }, index) => {
      path.push({ header, index });
      visit(mod);
      path.pop();
    });
    order.add(header);
  };
  wanted.forEach(visit);

  for (const { document, manifest } of order) {
    if (!document) continue;
    const findings = childrenNamed(document.root, 'requires').flatMap((element, index) =>
      checkRequirement({ mods: [...headers] }, manifest.requires[index], element),
    );
    diagnostics.push(...locate(document, findings));
  }
  return { order: [...order], diagnostics };
}
