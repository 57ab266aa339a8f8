const FORM = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** A whole number, or three figures where that says more. */
export function formatFigure(value: number | undefined): string {
  return value === undefined ? '–' : FORM.format(value);
}
