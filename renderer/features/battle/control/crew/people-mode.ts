import { Users } from 'lucide-react';
import { INK } from '../../../../canvas/colors';
import { rimOf } from '../../../../canvas/deck-art';
import { onDeck } from '../../../../canvas/deck-on-hull';
import { Pen } from '../../../../canvas/pen';
import type { Showing } from '../../battle-view';
import { battleCamera, useBattle } from '../../store';
import { decksInView } from '../../deck/watching';
import { commandSeat, takeCommand } from '../fleet/command-seat';
import { paintIntents } from '../fleet/intents';
import type { Mode } from '../mode';
import { aboardNow, crewedShips, goAboard, manByPointer, manningAt, PEOPLE, postAt } from './people';
import { PeoplePanel } from './people-panel';
import { paintSelection, selecting } from '../selecting/selecting';
import { selected, SHIPS } from '../selecting/selection';
import { handNow, inBattle, useControl } from '../store';

function paintHoveredPost(pen: Pen, showing: Showing): void {
  const [aboard, hand] = [aboardNow(showing), handNow()];
  const post = hand && postAt(showing, hand);
  if (!aboard || post === undefined) return;
  const { unit, deck } = aboard;
  onDeck(pen, showing.hullOf(unit), showing.poseOf(unit), () => {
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
  isAvailable: (showing) => crewedShips(showing).length > 0,
  isRare: true,
  enter(showing) {
    const crewed = crewedShips(showing);
    const favourites = [
      useBattle.getState().inspected,
      showing.frame.player.unit,
      ...selected(showing, SHIPS),
      ...decksInView(showing, battleCamera.getState()),
      useControl.getState().aboard,
    ];
    goAboard(showing, favourites.find((unit) => crewed.includes(unit ?? -1)) ?? crewed[0]);
    takeCommand(showing, PEOPLE);
  },
  pointer: { ...selecting(PEOPLE), rightClick: inBattle(manByPointer) },
  intentAt: manningAt,
  paint(context, view, showing) {
    const pen = new Pen(context, view);
    paintHoveredPost(pen, showing);
    paintSelection(pen, showing, PEOPLE, 1);
    paintIntents(pen, showing, manningAt);
  },
  panels: { right: PeoplePanel },
  hidesTurrets: true,
};
