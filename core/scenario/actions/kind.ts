import type { ElementSchema, Tagged } from '../../content/fields/declare';
import type { Condition } from '../conditions/kind';
import type { Names } from '../names';
import type { Unit } from '../elements/objects';
import type { Prospects } from '../contexts/reachability';
import type { Stage, World } from '../contexts/world';

export type Action = Tagged;

/** Holds up the rest of a trigger's actions until some conditions hold, or else for some seconds. */
export interface Pause {
  tag: 'pause';
  until: readonly Condition[];
  seconds: number;
}

/** Everything about one kind of action: its XML, its effect and its wording. */
export interface ActionKind<Value extends Action = Action> {
  schema: ElementSchema<Value>;
  run?(action: Value, stage: Stage): void;
  /** In place of `run`: the actions and pauses that it stands for. */
  steps?(action: Value): (Action | Pause)[];
  sentence(action: Value, names: Names): string;
  /** The units that it would bring into the battle if it ran now. */
  brings?(action: Value, world: World): readonly Unit[];
  /** Tells the checks before Play what can come about once it can run. */
  allows?(action: Value, prospects: Prospects): void;
}

export function defineAction<Value extends Action>(kind: ActionKind<Value>): ActionKind {
  return kind;
}

export function isPause(step: Action): step is Pause {
  return step.tag === 'pause';
}
