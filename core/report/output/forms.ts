import type { Chronicler } from '../chronicle/chronicler';
import { htmlReport } from './html';
import { markdownReport } from './markdown';
import { reportOf } from '../report';

/** Markdown is read as plain text too, where nothing folds away. */
const MOST_MARKDOWN_SHEETS = 200;

/** The files that a report can be written as, by their extensions. */
export const REPORT_FORMS = {
  html: (chronicler: Chronicler): string => htmlReport(reportOf(chronicler)),
  md: (chronicler: Chronicler): string => markdownReport(reportOf(chronicler, MOST_MARKDOWN_SHEETS)),
};

export type ReportForm = keyof typeof REPORT_FORMS;

export function formOf(file: string): ReportForm | undefined {
  return /\.html?$/i.test(file) ? 'html' : /\.md$/i.test(file) ? 'md' : undefined;
}
