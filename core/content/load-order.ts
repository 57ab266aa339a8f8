import { error, locate, nodePlaces, type Diagnostic } from '../xml/diagnostic';
import { attributeOrSelf, childrenNamed, type XmlDocument, type XmlNode } from '../xml/tree';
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
function documentOf(header: ModHeader): XmlDocument {
  return header.document as XmlDocument;
}

const MOST_STEPS_SHOWN = 12;

/** A circle reads the same wherever it was entered, so that it is reported once. */
function reportCircle(found: Need[]): Diagnostic[] {
  const ids = found.map(({ header }) => header.manifest.id);
  const first = ids.indexOf(ids.toSorted()[0]);
  const circle = [...found.slice(first), ...found.slice(0, first)];
  const steps = circle.slice(0, MOST_STEPS_SHOWN).map((need) => {
    const { id, requires } = need.header.manifest;
    const { line } = nodePlaces(documentOf(need.header), [nodeOf(need)])(nodeOf(need));
    return `${id} (mod.xml:${line}) requires ${requires[need.index].mod}`;
  });
  if (circle.length > MOST_STEPS_SHOWN) steps.push(`and ${circle.length - MOST_STEPS_SHOWN} more`);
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
  /** The requirements that are being followed. A chain may be too long to recurse on. */
  const path: (Need & { header: Header })[] = [];
  const depths = new Map<Header, number>();
  /** A mod closes one circle at most, however many lead through it. */
  const reported = new Set<Header>();
  const enter = (id: string, from?: Header): void => {
    const header = byId.get(id);
    if (!header || order.has(header)) return;
    const depth = depths.get(header);
    if (depth === undefined) depths.set(header, path.push({ header, index: -1 }) - 1);
    else if (from && !reported.has(from)) {
      reported.add(from);
      diagnostics.push(...reportCircle(path.slice(depth)));
    }
  };
  for (const id of wanted) {
    enter(id);
    for (let need = path.at(-1); need; need = path.at(-1)) {
      const next = need.header.manifest.requires.at(++need.index);
      if (next) enter(next.mod, need.header);
      else {
        order.add(need.header);
        path.pop();
      }
    }
  }

  const found = { mods: [...headers] };
  for (const { document, manifest } of order) {
    if (!document) continue;
    const findings = childrenNamed(document.root, 'requires').flatMap((element, index) =>
      checkRequirement(found, manifest.requires[index], element),
    );
    for (const diagnostic of locate(document, findings)) diagnostics.push(diagnostic);
  }
  return { order: [...order], diagnostics };
}
