import { definitions, spaceName } from '../core/content/definitions/kinds';
import { manifest } from '../core/content/definitions/manifest';
import type { ElementSchema, ValueType } from '../core/content/fields/declare';
import { IGNORE } from '../core/content/fields/ignore';
import {
  defaultText,
  helpOf,
  specOf,
  specsBelow,
  type AttributeSpec,
  type ElementSpec,
} from '../core/content/fields/spec';
import { EXTENSIONS } from '../core/content/fields/values';
import { childControls, definitionControls } from '../core/content/layers/controls';
import { scenario } from '../core/scenario/elements/scenario';

function figure(value: number): string {
  return Math.abs(value) >= 1e6 && value % 1e6 === 0 ? value.toExponential().replace('+', '') : String(value);
}

function describeType(type: ValueType): string {
  const list = 'list' in type && type.list ? 'list: ' : '';
  switch (type.kind) {
    case 'number':
      return `${type.whole ? 'whole, ' : ''}${figure(type.min)} to ${figure(type.max)} ${type.unit}`.trim();
    case 'choice':
      return type.options.map((option) => `\`${option}\``).join(' ');
    case 'reference':
      if (type.builtIn)
        return `${describeType({ kind: 'choice', options: type.builtIn })}, or id of a ${spaceName(type.space)} definition`;
      return `${list}id of ${/^[aeiou]/.test(type.space) ? 'an' : 'a'} ${spaceName(type.space)} definition`;
    case 'link':
      return `${list}${type.target} id`;
    case 'boolean':
      return '`true` `false`';
    case 'asset':
      return `path of a ${EXTENSIONS[type.medium].map((each) => `\`.${each}\``).join(' or ')}`;
    case 'color':
      return '`#rrggbb`';
    case 'outline':
      return 'points `x,y x,y ...`';
    default:
      return list + type.kind;
  }
}

function row(spec: AttributeSpec): string {
  return `| \`${spec.name}\` | ${describeType(spec.type)} | ${spec.required ? 'required' : defaultText(spec)} | ${spec.help} |`;
}

function section(spec: ElementSpec, heading = `\`<${spec.name}>\``): string {
  const children = [...spec.children.keys()].map((name) => `\`<${name}>\``).join(', ');
  const table = [
    '| Attribute | Value | Default | Meaning |',
    '|---|---|---|---|',
    ...[...spec.attributes.values()].map(row),
  ];
  const parts = [`### ${heading}`, helpOf(spec) + (children && ` It holds ${children}.`)];
  return [...parts, ...(spec.attributes.size > 0 ? [table.join('\n')] : [])].join('\n\n');
}

export function xmlReference(): string {
  const chapter = (title: string, root: ElementSchema): string[] => [
    `## ${title}`,
    ...specsBelow([root]).map((spec) => section(spec)),
  ];
  return `${[
    '# XML reference',
    'Every element and attribute. `npm run generate` writes this page from the field declarations. [Mods](mods.md) has the conventions.',
    `Any element may have \`${IGNORE.name}\`. ${IGNORE.help} [Diagnostics](diagnostics.md) lists them.`,
    ...chapter('mod.xml', manifest),
    ...chapter('Definitions', definitions),
    '## Merging',
    section(specOf(definitionControls), 'On a definition'),
    section(specOf(childControls), 'Inside a definition'),
    ...chapter('Scenarios', scenario),
  ].join('\n\n')}\n`;
}
