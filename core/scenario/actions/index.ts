import { someOf } from '../../content/fields/declare';
import { tagOf } from '../../content/fields/spec';
import { end } from './end';
import type { Action, ActionKind } from './kind';
import { message } from './message';
import { spawn } from './spawn';

const ACTIONS = [spawn, message, end];
const BY_TAG = new Map(ACTIONS.map((kind) => [tagOf(kind.schema), kind]));

/** The field of an element that holds actions. */
export const actions = someOf(() => ACTIONS.map((kind) => kind.schema));

export function actionKindOf({ tag }: Action): ActionKind {
  return BY_TAG.get(tag) as ActionKind;
}

export function describeActions(list: readonly Action[]): string {
  return list.map((action) => actionKindOf(action).sentence(action)).join(', then ');
}
