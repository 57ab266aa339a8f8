import { CODE_GROUPS } from '../core/codes';
import type { Example, Explained } from '../core/codes/code';
import { USUAL_FOR_CLASS, USUAL_FOR_TURRET, USUAL_FOR_WEAPON } from '../core/content/checks/usual-values';

/** Files that the wrong example has already shown are not repeated. */
function block(example: Example, shown: Example = ''): string {
  const text =
    typeof example === 'string'
      ? example
      : Object.entries(example)
          .filter(([file, content]) => typeof shown === 'string' || shown[file] !== content)
          .map(([file, content]) => `<!-- ${file} -->\n${content}`)
          .join('\n');
  return `\`\`\`xml\n${text}\n\`\`\``;
}

function section([code, { severity, explanation, wrong, right }]: [string, Explained]): string[] {
  const kind = severity === 'error' ? 'An error.' : 'A warning.';
  return [`### \`${code}\``, `${kind} ${explanation}`, 'Wrong:', block(wrong), 'Right:', block(right, wrong)];
}

function usualSpans(): string {
  const keys = ['speed', 'turnRate', 'mass', 'health', 'range', 'reload'];
  const rows = Object.entries({ ...USUAL_FOR_CLASS, ...USUAL_FOR_WEAPON, turret: USUAL_FOR_TURRET }).map(
    ([name, usual]) => `| \`${name}\` | ${keys.map((key) => usual[key]?.join(' to ') ?? '').join(' | ')} |`,
  );
  return [
    '| Class or kind | Speed | Turn rate | Mass | Health of a vital section | Range | Reload |',
    `|${'---|'.repeat(7)}`,
    ...rows,
  ].join('\n');
}

export function diagnosticsPage(): string {
  return `${[
    '# Diagnostics',
    "Every code that the validator reports. `npm run generate` writes this page from the checks' codes, and the tests run every example.",
    'An error keeps the definition, patch or scenario that has it from being used. A warning does not, and `ignore="code other-code"` silences it on an element and inside it.',
    ...Object.entries(CODE_GROUPS).flatMap(([heading, codes]) => [
      `## ${heading}`,
      ...Object.entries(codes).flatMap(section),
    ]),
    '## Usual spans',
    'These are what [`implausible-value`](#implausible-value) judges by.',
    usualSpans(),
  ].join('\n\n')}\n`;
}
