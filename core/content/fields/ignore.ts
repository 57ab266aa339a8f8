import { WARNING_CODES } from '../../codes';
import { error, isError, type Finding, type Reporter } from '../../xml/diagnostic';
import {
  attributeOf,
  type XmlAttribute,
  type XmlDocument,
  type XmlElement,
  type XmlNode,
} from '../../xml/tree';
import { adviseOnName, suggestInstead } from './nearest';
import type { AttributeSpec } from './spec';
import { splitList } from './values';

/** Any element may have this attribute. */
export const IGNORE: AttributeSpec = {
  name: 'ignore',
  key: 'ignore',
  help: 'Codes of warnings to silence on this element and inside it.',
  type: { kind: 'id', list: true },
  required: false,
  fallback: undefined,
};

export function checkIgnored(at: XmlAttribute, reading: Reporter): void {
  const wrong = splitList(at.value.toLowerCase()).find((code) => !WARNING_CODES.includes(code));
  if (wrong === undefined) return;
  const message = `ignore: "${wrong}" is not the code of a warning, and only warnings can be silenced`;
  const whole = WARNING_CODES.find((code) => code.split('-').includes(wrong));
  const advice = whole
    ? suggestInstead(wrong, whole)
    : adviseOnName(
        wrong,
        WARNING_CODES,
        'write the code that stands in brackets after the warning, or remove it',
      );
  reading.report(error('invalid-value', at, message, advice));
}

/** The codes that are silenced on an element, given those that are silenced around it. */
export function ignoredOn(element: XmlElement, around?: string[]): string[] | undefined {
  const own = attributeOf(element, IGNORE.name);
  return own ? [...(around ?? []), ...splitList(own.value.toLowerCase())] : around;
}

export function withoutIgnored<Found extends Finding>({ root }: XmlDocument, findings: Found[]): Found[] {
  if (findings.every(isError)) return findings;
  const ignored = new Map<XmlNode, string[]>();
  const visit = (element: XmlElement, around?: string[]): void => {
    const codes = ignoredOn(element, around);
    if (codes) for (const node of [element, ...element.attributes]) ignored.set(node, codes);
    for (const child of element.children) visit(child, codes);
  };
  visit(root);
  return findings.filter((finding) => isError(finding) || !ignored.get(finding.at)?.includes(finding.code));
}
