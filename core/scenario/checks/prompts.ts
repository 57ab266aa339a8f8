import { adviseOnName } from '../../content/fields/nearest';
import { warning, type Advice } from '../../xml/diagnostic';
import { attributeOf, type XmlAttribute } from '../../xml/tree';
import { DEFAULT_KEYS } from '../elements/key-names';
import { MODES, promptFaults, type PromptFault } from '../elements/prompts';
import { blame, type Part, type ScenarioFinding, type ScenarioView } from '../view';

function explain({ kind, written }: PromptFault): [message: string, advice: Advice] {
  if (kind === 'mode') return [`there is no mode "${written}"`, adviseOnName(written, MODES)];
  if (kind === 'key')
    return [
      `no key is named "${written}"`,
      adviseOnName(written, DEFAULT_KEYS.keys(), 'name what the key does, as in {key:thrust}'),
    ];
  return [
    `the prompt that starts with "${written}" is not whole`,
    'write {key:thrust} or {if-mode:pilot|some words}, with no mode inside another',
  ];
}

function findingsIn(text: XmlAttribute | undefined, ...culprits: Part[]): ScenarioFinding[] {
  if (!text) return [];
  return promptFaults(text.value).map((fault) =>
    blame(warning('unknown-prompt', text, ...explain(fault)), ...culprits),
  );
}

/** Every key prompt can be filled in. */
export function checkPrompts({ document, byTag }: ScenarioView): ScenarioFinding[] {
  const worded = [...(byTag.get('message') ?? []), ...(byTag.get('objective') ?? [])];
  return [
    ...findingsIn(attributeOf(document.root, 'briefing')),
    ...worded.flatMap((part) => findingsIn(attributeOf(part.element, 'text'), part)),
  ];
}
