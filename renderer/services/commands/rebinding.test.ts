import { expect, test } from 'vitest';
import { rebind } from './rebinding';

const pause = { id: 'pause', label: 'Pause', keys: ['P'] };
const zoom = { id: 'zoom', label: 'Zoom', keys: ['+', '='] };
const report = { id: 'report', label: 'Report' };
const ALL = [pause, zoom, report];

test.each([
  ['replaced in its place', { target: zoom, from: '+', to: 'Z' }, { zoom: ['Z', '='] }],
  ['added', { target: report, to: 'R' }, { report: ['R'] }],
  ['removed', { target: pause, from: 'P' }, { pause: [] }],
  ['never held twice', { target: zoom, from: '+', to: '=' }, { zoom: ['='] }],
  ['taken from its owner', { target: pause, from: 'P', to: '=' }, { pause: ['='], zoom: ['+'] }],
  [
    'exchanged for the last key of another',
    { target: zoom, from: '=', to: 'P' },
    { zoom: ['+', 'P'], pause: ['='] },
  ],
])('a key is %s', (_, change, bindings) => {
  expect(rebind({}, ALL, change).bindings).toEqual(bindings);
});

test('a clash names the loser, and a key that is put back leaves nothing to keep', () => {
  expect(rebind({}, ALL, { target: report, to: 'P' }).loser).toBe(pause);
  expect(rebind({ pause: ['K'] }, ALL, { target: pause, from: 'K', to: 'P' })).toEqual({ bindings: {} });
});
