import { someOf } from '../../content/fields/declare';
import { tagOf } from '../../content/fields/spec';
import type { Names } from '../names';
import { changeEnvironment } from './change-environment';
import { changeFaction } from './change-faction';
import { changeRelation } from './change-relation';
import { damage } from './damage';
import { despawn } from './despawn';
import { end } from './end';
import type { Action, ActionKind } from './kind';
import { message } from './message';
import { endMission, startMission } from './missions';
import { complete, fail, reveal } from './objectives';
import { orders } from './orders';
import { pay } from './pay';
import { pickup } from './pickup';
import { playMusic } from './play-music';
import { repair } from './repair';
import { spawn } from './spawn';
import { disable, enable } from './switches';
import { add, set } from './variables';
import { wait } from './wait';
import { waves } from './waves';

const ACTIONS = [
  spawn,
  waves,
  despawn,
  message,
  wait,
  orders,
  changeFaction,
  changeRelation,
  set,
  add,
  reveal,
  complete,
  fail,
  enable,
  disable,
  damage,
  repair,
  pay,
  pickup,
  changeEnvironment,
  playMusic,
  startMission,
  endMission,
  end,
];
const BY_TAG = new Map(ACTIONS.map((kind) => [tagOf(kind.schema), kind]));

/** The field of an element that holds actions. */
export const actions = someOf(() => ACTIONS.map((kind) => kind.schema));

export function actionKindOf({ tag }: Action): ActionKind {
  return BY_TAG.get(tag) as ActionKind;
}

/** Some actions as a flat list of pauses and of actions that take no time. */
export function stepsOf(list: readonly Action[]): Action[] {
  return list.flatMap((action) => actionKindOf(action).steps?.(action) ?? action);
}

export function describeActions(list: readonly Action[], names: Names): string {
  return list.map((action) => actionKindOf(action).sentence(action, names)).join(', then ');
}
