import type { ElementSchema, Tagged } from '../../content/fields/declare';
import type { Unit } from '../objects';
import type { World } from '../world';

export type Action = Tagged;

/** Everything about one kind of action: its XML, its effect and its wording. */
export interface ActionKind<Value extends Action = Action> {
  schema: ElementSchema<Value>;
  run(action: Value, world: World): void;
  sentence(action: Value): string;
  /** The units that it would bring into the battle if it ran now. */
  brings?(action: Value, world: World): readonly Unit[];
}

export function defineAction<Value extends Action>(kind: ActionKind<Value>): ActionKind {
  return kind;
}
