import { describe, expect, test } from 'vitest';
import { DUEL } from '../../../../tests/e2e/drill';
import { driveEditor } from '../../../../tests/support/editor';
import { sceneNow, undo, useEditor } from '../store';
import { cancel, handStore } from './hand';

describe('selecting', () => {
  test('a click selects, Shift adds and removes, and the empty table clears', () => {
    const editor = driveEditor(DUEL);
    editor.click([-600, 20]);
    editor.click([600, 0], { shift: true });
    expect(editor.selected()).toEqual(['hero', 'foe']);
    editor.click([-600, 0], { shift: true });
    expect(editor.selected()).toEqual(['foe']);
    editor.click([0, 300]);
    expect(editor.selected()).toEqual([]);
    expect(editor.steps()).toBe(0);
  });

  test('a box selects what it touches, in any direction', () => {
    const editor = driveEditor(DUEL);
    editor.drag([0, 200], [-560, -200]);
    expect(editor.selected()).toEqual(['hero']);
    editor.drag([0, -200], [900, 200], { shift: true });
    expect(editor.selected()).toEqual(['hero', 'foe']);
  });

  test('a small thing is picked before the large one under it, and a region by its edge', () => {
    const more = '<prop type="pebble" x="600" y="0"/><region id="zone" x="0" y="0" radius="200"/>';
    const editor = driveEditor(DUEL.replace('</scenario>', `${more}</scenario>`));
    const picked = (x: number, y: number) => (editor.click([x, y]), editor.selected());
    expect([picked(600, 0), picked(600, 80), picked(0, 200), picked(0, 0)]).toEqual([
      ['foe'],
      ['prop'],
      ['zone'],
      [],
    ]);
  });
});

describe('moving and turning', () => {
  test('a drag writes only the numbers that changed, once, on release', () => {
    const editor = driveEditor(DUEL);
    const letGo = editor.hold([-590, 10], [-490, 10]);
    expect(editor.xml()).toBe(DUEL);
    letGo();
    expect(editor.xml()).toBe(DUEL.replace('x="-600"', 'x="-500"'));
    expect(editor.steps()).toBe(1);
  });

  test('a shaky click moves nothing', () => {
    const editor = driveEditor(DUEL);
    editor.drag([600, 0], [602, 2]);
    expect(editor.selected()).toEqual(['foe']);
    expect(editor.xml()).toBe(DUEL);
  });

  test('the handle turns a group about its middle, and Shift snaps', () => {
    const editor = driveEditor(DUEL);
    editor.drag([-900, -200], [900, 200]);
    editor.drag([676, 0], [30, 500], { shift: true });
    expect(editor.unit('hero')).toMatchObject({ x: 0, y: -600, heading: 90 });
    expect(editor.unit('foe')).toMatchObject({ x: 0, y: 600, heading: 270 });
  });

  test.each([cancel, undo])('%o ends a drag without applying it', (interrupt) => {
    const editor = driveEditor(DUEL);
    editor.drag([-600, 0], [-500, 0]);
    const letGo = editor.hold([600, 0], [600, 300]);
    interrupt();
    expect(handStore.getState()).toEqual({});
    letGo();
    expect(editor.unit('foe')).toMatchObject({ x: 600, y: 0 });
  });
});

describe('placing', () => {
  test('a click faces the enemy, and a drag points the ship', () => {
    const editor = driveEditor(DUEL);
    editor.arm('skiff');
    editor.click([600, -900]);
    editor.drag([0, 0], [-100, -100]);
    expect(editor.unit('skiff-1')).toMatchObject({ faction: 'blue', x: 600, y: -900, heading: 90 });
    expect(editor.unit('skiff-2')).toMatchObject({ x: 0, y: 0, heading: 225 });
  });

  test('the first ship brings its faction and its mod along, in one step', () => {
    const editor = driveEditor('<scenario/>');
    editor.arm('lancer');
    editor.click([0, 0]);
    expect(editor.xml()).toContain('<requires mod="drill"/>');
    expect(sceneNow().findings.map(({ code }) => code)).toEqual(['no-enemies']);
    undo();
    expect(editor.xml()).toBe('<scenario/>');
  });

  test('cancelling stops placing first, and then clears the selection', () => {
    const editor = driveEditor(DUEL);
    editor.arm('pebble');
    editor.click([0, 0]);
    cancel();
    expect(useEditor.getState().armed).toBeUndefined();
    expect(editor.selected()).toEqual(['prop']);
    cancel();
    expect(editor.selected()).toEqual([]);
  });
});
