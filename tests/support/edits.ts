import { expect } from 'vitest';
import { writtenIn } from '../../core/content/authoring/written';
import { editedDefinitionOf } from '../../core/content/edits/subject';
import { underneathOf } from '../../core/content/edits/underneath';
import { scopeOf } from '../../core/content/scope';
import { changeElements } from '../../core/xml/edit';
import { parseXml } from '../../core/xml/parse';
import { printXml } from '../../core/xml/tree';
import { check, overBase } from './content';

/** Edits the last definition in a file, and links the result. */
export function editedOver(base, text, change) {
  const link = (xml) => check(base, overBase('test', { 'a.xml': xml }));
  const before = link(text);
  const { document } = parseXml('/test/a.xml', text);
  const { element, space, key, isPatch } = writtenIn(document, before.catalog, 'test').at(-1);
  const { under } = underneathOf(before.subjectOf(space, key), 'test', {
    file: document.file,
    isPatch,
    nth: 0,
  });
  const subject = editedDefinitionOf(element, under, before.catalog, scopeOf(before.catalog, 'test'));
  expect(subject.value).toEqual(before.subjectOf(space, key).node.value);
  const changed = change(subject, element);
  const xml = printXml(changeElements(document, (each) => (each === element ? changed : each)));
  const after = link(xml);
  expect(after.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { xml, before: subject.value, value: after.value(key), codes: after.codes };
}
