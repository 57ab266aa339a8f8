import { expect, it } from 'vitest';
import { plotOf, plotSvg } from './axes';

const FRAME = { width: 120, height: 70, left: 10, right: 110, top: 0, bottom: 50, labelGap: 2, baseline: 65 };
const axis = (from, to, format = String) => ({ domain: [from, to], ticks: [to], format });

it('places values in the frame, with more of y higher up', () => {
  const { x, y, xLabels, yLabels } = plotOf(FRAME, axis(20, 50), axis(0, 10));
  expect([x(20), x(30), y(0), y(8)]).toEqual([10, 43.3, 50, 10]);
  expect(xLabels).toEqual([{ x: 110, y: 65, text: '50' }]);
  expect(yLabels).toEqual([{ x: 8, y: 4, text: '10', rule: 'M10 0H110' }]);
});

it('puts the one value of an axis in its middle', () => {
  expect(plotOf(FRAME, axis(7, 7), axis(0, 1)).x(7)).toBe(60);
});

it('keeps its words as text', () => {
  const plot = plotOf(
    FRAME,
    axis(0, 1, () => '<1'),
    axis(0, 1),
  );
  const svg = plotSvg(plot, 'By "speed"', []);
  expect(svg).toContain('>&lt;1</text>');
  expect(svg).toContain('aria-label="By &quot;speed&quot;"');
});
