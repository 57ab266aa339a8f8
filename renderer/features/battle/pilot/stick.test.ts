import { expect, test } from 'vitest';
import { CONTROLS } from '../../../services/controls/controls';
import { padOf } from '../../../services/controls/gamepad';
import { stickOf, type Grip } from './stick';

const REST = { x: 0, y: 0 };

function stick(held: string[], grip: Partial<Grip> = {}, heading = 0) {
  return stickOf(
    { isHeld: (id) => held.includes(id), move: REST, look: { x: 0, y: 300 }, steersByLook: false, ...grip },
    heading,
  );
}

function gamepad(axes: number[], pressed: number[] = [], mapping: GamepadMappingType = 'standard') {
  const buttons = Array.from({ length: 16 }, (_, n) => ({
    pressed: pressed.includes(n),
    touched: false,
    value: 0,
  }));
  return { mapping, axes, buttons };
}

test('keys push the ship in its own axes, and opposite keys cancel', () => {
  expect(stick(['thrust', 'strafe-left', 'steer-left', 'steer-right', 'guns'], {}, 2)).toMatchObject({
    thrust: 1,
    strafe: -1,
    turn: 0,
    guns: true,
    missiles: false,
    face: undefined,
  });
});

test('the nose follows the look', () => {
  expect(stick([], { steersByLook: true })).toMatchObject({ face: 1.57, aimX: 0, aimY: 300 });
});

test('the left stick pushes the ship the way it is tilted on the screen', () => {
  const { move } = padOf([null, gamepad([1, 0, 0, 0])]);
  expect(stick([], { move })).toMatchObject({ thrust: 1, strafe: 0 });
  expect(stick([], { move }, -Math.PI / 2)).toMatchObject({ thrust: 0, strafe: 1 });
});

test('a drifting stick and a set of pedals do nothing', () => {
  expect(padOf([gamepad([-1, -1], [0], ''), gamepad([0.1, -0.1, 0, 0.6], [7])])).toEqual({
    move: REST,
    aim: { x: 0, y: expect.closeTo(0.5) },
    pressed: ['Pad7'],
  });
});

test('no two controls share a key', () => {
  const keys = CONTROLS.flatMap((control) => [...control.keys]);
  expect(keys).toEqual([...new Set(keys)]);
});
