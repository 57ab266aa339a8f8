import { Users } from 'lucide-react';
import { INK } from '../../../../canvas/colors';
import { rimOf } from '../../../../canvas/deck-art';
import { onDeck } from '../../../../canvas/deck-on-hull';
import { Pen } from '../../../../canvas/pen';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { decksInView } from '../../../../services/battle/paint/decks';
import { commandSeat, takeCommand } from '../fleet/command-seat';
import { paintIntents } from '../fleet/intents';
import type { Mode } from '../mode';
import { aboardNow, crewedShips, goAboard, manByPointer, manningAt, PEOPLE, postAt } from './people';
import { PeoplePanel } from './people-panel';
import { paintSelection, selecting } from '../selecting/selecting';
import { selected, SHIPS } from '../selecting/selection';
import { handNow, inBattle, useControl } from '../store';
import { battleCamera, useBattle } from '../../../../services/battle/shown';

function paintHoveredPost(pen: Pen, battleView: BattleView): void {
  const [aboard, hand] = [aboardNow(battleView), handNow()];
  const post = hand && postAt(battleView, hand);
  if (!aboard || post === undefined) return;
  const { unit, deck } = aboard;
  onDeck(pen, battleView.hullOf(unit), battleView.poseOf(unit), () => {
    pen.context.strokeStyle = INK.selection;
    pen.context.lineWidth = 0.1;
    pen.context.stroke(rimOf(deck, deck.posts[post].cells));
  });
}

export const peopleMode: Mode = {
  id: 'people',
  label: 'People',
  icon: Users,
  purpose: 'Go aboard a ship, and send its crew to their posts',
  ...commandSeat(PEOPLE),
  isAvailable: (battleView) => crewedShips(battleView).length > 0,
  isRare: true,
  enter(battleView) {
    const crewed = crewedShips(battleView);
    const favourites = [
      useBattle.getState().inspected,
      battleView.frame.player.unit,
      ...selected(battleView, SHIPS),
      ...decksInView(battleView, battleCamera.getState()),
      useControl.getState().aboard,
    ];
    goAboard(battleView, favourites.find((unit) => crewed.includes(unit ?? -1)) ?? crewed[0]);
    takeCommand(battleView, PEOPLE);
  },
  pointer: { ...selecting(PEOPLE), rightClick: inBattle(manByPointer) },
  intentAt: manningAt,
  paint(context, view, battleView) {
    const pen = new Pen(context, view);
    paintHoveredPost(pen, battleView);
    paintSelection(pen, battleView, PEOPLE, 1);
    paintIntents(pen, battleView, manningAt);
  },
  panels: { right: PeoplePanel },
  hidesTurrets: true,
};
