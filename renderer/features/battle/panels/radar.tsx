import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { centreOf, clamp, type Circle } from '../../../../core/math/vector';
import { ACTIVE } from '../../../../core/sim/state';
import { cratesOf, marketsOf, transfersOf } from '../../../../core/sim/trade/sight';
import { visibleBox } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import { usePixelRatio } from '../../../canvas/pixel-ratio';
import { tradingOf } from '../../../services/battle/view/trading';
import { seatOf, chaseSubjectOf } from '../pilot/seat';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { battleCamera, setFollowing } from '../../../services/battle/shown';

const SIZE = 150;
const SWEEP_MILLISECONDS = 80;
/** From a seat, the radar reaches this many times as far as the view. */
const SEATED_REACH = 4;
const LEAST_METRES = 1000;

/** What the radar covers: the space around the player's seat, or else the whole battle. */
function coverOf(battleView: BattleView): Circle {
  const seat = seatOf(battleView);
  if (seat) return { ...seat.origin, radius: chaseSubjectOf(battleView, seat).reach * SEATED_REACH };
  const { x, y } = battleView.frame.units;
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const unit of battleView.present) {
    box.left = Math.min(box.left, x[unit]);
    box.right = Math.max(box.right, x[unit]);
    box.top = Math.min(box.top, y[unit]);
    box.bottom = Math.max(box.bottom, y[unit]);
  }
  return {
    ...centreOf(box),
    radius: Math.max(LEAST_METRES, (box.right - box.left) * 0.6, (box.bottom - box.top) * 0.6),
  };
}

function paintRadar(context: CanvasRenderingContext2D, battleView: BattleView): void {
  const { units, player } = battleView.frame;
  const cover = coverOf(battleView);
  const scale = SIZE / 2 / cover.radius;
  const across = (x: number): number => SIZE / 2 + (x - cover.x) * scale;
  const down = (y: number): number => SIZE / 2 + (y - cover.y) * scale;
  // What is beyond its reach stays at the rim.
  const blip = (unit: number, size: number, how: 'fillRect' | 'strokeRect' = 'fillRect'): void => {
    if (battleView.hidden.has(unit)) return;
    context[how](
      clamp(across(units.x[unit]), 3, SIZE - 3) - size / 2,
      clamp(down(units.y[unit]), 3, SIZE - 3) - size / 2,
      size,
      size,
    );
  };
  context.reset();
  context.scale(context.canvas.width / SIZE, context.canvas.height / SIZE);
  context.fillStyle = `${INK.rock}50`;
  for (const { x, y, radius } of battleView.rules.obstacles) {
    context.beginPath();
    context.arc(across(x), down(y), radius * scale, 0, 2 * Math.PI);
    context.fill();
  }
  let inHand = '';
  for (const unit of battleView.present) {
    const color = units.status[unit] === ACTIVE ? battleView.colorOf(unit) : INK.derelict;
    if (color !== inHand) context.fillStyle = inHand = color;
    blip(unit, clamp(battleView.hullOf(unit).radius * scale * 2, 2.5, 7));
  }
  const view = tradingOf(battleView);
  context.strokeStyle = INK.gold;
  for (const { wreck } of cratesOf(view)) blip(wreck, 3, 'strokeRect');
  for (const at of marketsOf(view)) blip(at, 10, 'strokeRect');
  for (const { unit } of transfersOf(view)) blip(unit, 6, 'strokeRect');
  const { left, top, right, bottom } = visibleBox(battleCamera.getState());
  context.strokeStyle = '#ffffff50';
  context.strokeRect(across(left), down(top), (right - left) * scale, (bottom - top) * scale);
  const seat = seatOf(battleView);
  if (!seat) return;
  context.fillStyle = INK.selection;
  blip(seat.unit, 4);
  context.strokeStyle = player.lock >= 0 ? INK.error : INK.warning;
  if (seat.target >= 0) blip(seat.target, 8, 'strokeRect');
}

/** The battle from afar. Outside a seat, a press or a drag on it moves the view. */
export function Radar({ battleView }: { battleView: BattleView }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    const sweep = setInterval(() => paintRadar(context, battleView), SWEEP_MILLISECONDS);
    return () => clearInterval(sweep);
  }, [battleView]);
  const lookAt = ({ buttons, nativeEvent: { offsetX, offsetY } }: PointerEvent): void => {
    if (buttons !== 1 || seatOf(battleView) || battleView.present.length === 0) return;
    const { x, y, radius } = coverOf(battleView);
    setFollowing(false);
    battleCamera.setState({
      x: x + ((2 * offsetX) / SIZE - 1) * radius,
      y: y + ((2 * offsetY) / SIZE - 1) * radius,
    });
  };
  const pixels = Math.round(SIZE * usePixelRatio());
  return (
    <canvas
      ref={canvas}
      className="card radar"
      role="img"
      aria-label="Radar"
      width={pixels}
      height={pixels}
      style={{ width: SIZE, height: SIZE }}
      onPointerDown={lookAt}
      onPointerMove={lookAt}
    />
  );
}
