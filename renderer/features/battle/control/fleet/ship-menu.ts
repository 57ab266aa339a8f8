/** The context menu of the selected ships. */
import type { MouseEvent } from 'react';
import type { Point } from '../../../../../core/math/vector';
import { toScreen } from '../../../../canvas/camera';
import type { Hand } from '../../../../canvas/navigation';
import { battleCamera } from '../../../../services/battle/shown';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { showCommandMenu } from '../../../../services/commands/command-menu';
import { controlCommand } from '../keyed';
import { selectRows, SHIPS } from '../selecting/selection';
import { takeCommand } from './command-seat';
import { orderByPointer, shipToOfferAt } from './orders';

const OFFERED = ['hand-over', 'order-stop', 'order-hold', 'order-flee', 'zoom-to-own'] as const;

function offer(battleView: BattleView, ships: readonly number[], pixel: Point): void {
  selectRows(SHIPS, ships);
  takeCommand(battleView, SHIPS);
  showCommandMenu(pixel, OFFERED.map(controlCommand));
}

/** For something in a panel that stands for some ships. */
export function openShipMenu(battleView: BattleView, ships: readonly number[], event: MouseEvent): void {
  event.preventDefault();
  offer(battleView, ships, { x: event.clientX, y: event.clientY });
}

/** A right click on the table. */
export function orderOrOffer(battleView: BattleView, hand: Hand): void {
  const ship = shipToOfferAt(battleView, hand);
  const table = document.querySelector('.battle .table')?.getBoundingClientRect();
  if (ship === undefined || !table) return orderByPointer(battleView, hand);
  const { x, y } = toScreen(battleCamera.getState(), hand);
  offer(battleView, [ship], { x: table.left + x, y: table.top + y });
}
