import { warning } from '../../xml/diagnostic';
import { conditionKindOf, innerOf, isCondition } from '../conditions';
import { Forecast, type Actor, type Fact } from '../forecast/forecast';
import { missionAround } from '../forecast/muster';
import { blame, ownerOf, partsNamed, type Part, type ScenarioFinding, type ScenarioView } from '../view';

function labelOf({ value }: Actor['part']): string {
  return value.id ? `the ${value.tag} "${value.id}"` : `a ${value.tag} with no id`;
}

/** The stuck actors that could bring about what another one needs. */
function blockersOf(forecast: Forecast, needs: readonly Fact[]): Actor[] {
  return needs.flatMap(
    (fact) => forecast.sources.get(fact)?.filter(({ reason }) => reason !== undefined) ?? [],
  );
}

/** Follows each stuck actor to the first that holds it up, until that leads to a cause or round a ring. */
function findRings(forecast: Forecast): Actor[][] {
  const seen = new Set<Actor>();
  return forecast.actors.flatMap((start) => {
    const path: Actor[] = [];
    let actor: Actor | undefined = start;
    for (; actor && !seen.has(actor); actor = blockersOf(forecast, actor.needs).at(0)) {
      seen.add(actor);
      path.push(actor);
    }
    return actor && path.includes(actor) ? [path.slice(path.indexOf(actor))] : [];
  });
}

const MOST_NAMED = 6;

function ringFinding(ring: Actor[]): ScenarioFinding {
  const parts = ring.map(({ part }) => part);
  const chain = [...parts.slice(1, MOST_NAMED).map(labelOf), ...(parts.length > MOST_NAMED ? ['…'] : [])];
  const message =
    ring.length === 1
      ? `${labelOf(parts[0])} waits for something that only it brings about`
      : `${labelOf(parts[0])} waits for ${chain.join(', which waits for ')}, which waits for the first`;
  return blame(
    warning('circular-wait', parts[0].element, message, 'give one of them another way to start'),
    ...parts,
  );
}

/** Why a primary objective cannot be completed, by its conditions or by an action. */
function unwinnable(view: ScenarioView, forecast: Forecast): Map<Part, string> {
  const reasons = new Map<Part, string | undefined>();
  for (const { part, reason } of forecast.actors) if (!reasons.has(part)) reasons.set(part, reason);
  return new Map(
    partsNamed(view, 'objective').flatMap((part) => {
      const { id, kind } = part.value;
      if (kind !== 'primary' || (id && !forecast.whyNot('complete', id))) return [];
      const reason = reasons.has(part)
        ? reasons.get(part)
        : 'it has no condition, and no action completes it';
      return reason === undefined ? [] : [[part, reason]];
    }),
  );
}

/** Why one element keeps things from happening, unless another does so first. */
function deadEnd(forecast: Forecast, part: Part): string | undefined {
  const { schema, value } = part;
  forecast.mission = missionAround(part);
  forecast.missed = [];
  const own = value as { id?: string; enabled?: boolean; running?: boolean };
  let reason: string | undefined;
  if (own.enabled === false) reason = forecast.whyNot('enabled', own.id ?? '');
  else if (own.running === false) reason = forecast.whyNot('running', own.id ?? '');
  else if ('conditions' in value)
    reason = ['any', 'not'].includes(value.tag) ? undefined : forecast.whyAtOdds(innerOf(value));
  else if (isCondition(schema)) reason = conditionKindOf(value).never?.(value, forecast);
  return blockersOf(forecast, forecast.missed).length === 0 ? reason : undefined;
}

/** Every trigger may fire, every condition may hold, and the primary objectives may be completed. */
export function checkLogic(view: ScenarioView): ScenarioFinding[] {
  if (view.scenario.logic.length === 0) return [];
  const forecast = new Forecast(view);
  const hopeless = unwinnable(view, forecast);
  const findings = findRings(forecast).map(ringFinding);
  for (const part of view.parts) {
    const { tag } = part.value;
    const reason =
      part.parent || ['trigger', 'objective', 'mission'].includes(tag) ? deadEnd(forecast, part) : undefined;
    if (reason === undefined || hopeless.get(ownerOf(part)) === reason) continue;
    const message =
      tag === 'mission'
        ? reason
        : tag === 'trigger'
          ? `this trigger can never fire: ${reason}`
          : `this <${tag}> can never hold: ${reason}`;
    findings.push(
      blame(warning('never-happens', part.element, message, 'change it, or what it waits for'), part),
    );
  }
  const mend = 'change its conditions, or make it secondary';
  for (const [part, reason] of hopeless)
    findings.push(
      blame(
        warning('unwinnable', part.element, `this primary objective cannot be completed: ${reason}`, mend),
        part,
      ),
    );
  return findings;
}
