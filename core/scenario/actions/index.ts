import { someOf } from '../../content/fields/declare';
import { tagOf } from '../../content/fields/spec';
import type { Names } from '../names';
import { changeEnvironment } from './change-environment';
import { changeFaction } from './change-faction';
import { changeRelationAction } from './change-relation';
import { damage } from './damage';
import { despawn } from './despawn';
import { end } from './end';
import type { Action, ActionKind } from './kind';
import { message } from './message';
import { endMissionAction, startMissionAction } from './missions';
import { completeAction, failAction, revealAction } from './objectives';
import { ordersAction } from './orders';
import { pay } from './pay';
import { pickupAction } from './pickup';
import { playMusic } from './play-music';
import { repair } from './repair';
import { spawn } from './spawn';
import { disable, enable } from './switches';
import { add, set } from './variables';
import { wait } from './wait';
import { wavesAction } from './waves';

const ACTIONS = [
  spawn,
  wavesAction,
  despawn,
  message,
  wait,
  ordersAction,
  changeFaction,
  changeRelationAction,
  set,
  add,
  revealAction,
  completeAction,
  failAction,
  enable,
  disable,
  damage,
  repair,
  pay,
  pickupAction,
  changeEnvironment,
  playMusic,
  startMissionAction,
  endMissionAction,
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
