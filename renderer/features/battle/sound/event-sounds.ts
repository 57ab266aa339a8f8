import { gunNamed } from '../../../../core/sim/weapons/named-gun';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { EventOfType, EventTable } from '../../../services/battle/view/event-table';
import { layerOf } from '../../../services/battle/view/weapon-cues';
import type { CUES } from '../../../services/sound/recipes';
import { BLAST_STEPS, DAMAGE_STEPS, RADIUS_STEPS, sizeOf, type Noise } from './ear';

type Sound = Noise | keyof typeof CUES;

/** A sound at a ship, as large as some damage or else as the ship. A missile, and a ship out of sight, make none. */
function atShip(view: BattleView, name: Noise['name'], id: string, damage?: number): Noise[] {
  const unit = view.numberOf(id);
  if (unit < 0 || view.isStowed(unit) || view.hidden.has(unit)) return [];
  const at = view.circleOf(unit);
  return [
    { name, at, size: damage === undefined ? sizeOf(at.radius, RADIUS_STEPS) : sizeOf(damage, DAMAGE_STEPS) },
  ];
}

function soundsOfHit(view: BattleView, event: EventOfType<'hit'>): Noise[] {
  const { push = 0 } = gunNamed(view, view.numberOf(event.unit), event)?.weapon ?? {};
  const names: Noise['name'][] = [layerOf(event)];
  if (event.via === 'pierce') names.push('pierce');
  if (event.perk !== undefined) names.push('afflict');
  if (push !== 0) names.push(push > 0 ? 'push' : 'pull');
  return names.flatMap((name) => atShip(view, name, event.target, event.damage));
}

const STATUS_SOUNDS: Partial<Record<string, Noise['name']>> = { destroyed: 'explosion', escaped: 'warp' };
const BOARDING_SOUNDS: Partial<Record<string, Noise['name']>> = {
  begun: 'grapple',
  repelled: 'repel',
  'broken-off': 'repel',
};
const MINE_SOUNDS: Partial<Record<string, Noise['name']>> = { triggered: 'trip', swept: 'sweep' };

/** The sounds of each event. */
export const EVENT_SOUNDS: EventTable<Sound[]> = {
  hit: soundsOfHit,
  damage: (view, event) => atShip(view, layerOf(event), event.target, event.damage),
  intercept: (_, at) => [{ name: 'explosion', size: 0, at, share: 0.4 }],
  module: (view, { unit }) => atShip(view, 'explosion', unit, 0),
  blast: (_, at) => [{ name: at.chain ? 'shock' : 'blast', size: sizeOf(at.radius, BLAST_STEPS), at }],
  split: (_, at) => [{ name: 'split', size: sizeOf(at.count, [6, 16]), at }],
  mine(_, at) {
    const name = MINE_SOUNDS[at.state];
    return name ? [{ name, size: 1, at }] : [];
  },
  status(view, { unit, status }) {
    const name = STATUS_SOUNDS[status];
    return name ? atShip(view, name, unit) : [];
  },
  boarding(view, { unit, state }) {
    const name = BOARDING_SOUNDS[state];
    return name ? atShip(view, name, unit) : [];
  },
  capture: () => ['capture'],
  spawn: (view, { unit, from }) => (from === null ? atShip(view, 'warp', unit) : []),
  launch: (view, { unit, ability }) => (ability === undefined ? [] : atShip(view, 'catapult', unit)),
  cloak(view, { unit, cloaked }) {
    // A ship is heard as it vanishes, though it is hidden by then.
    const at = view.circleOf(view.numberOf(unit));
    return cloaked
      ? [{ name: 'cloak', size: sizeOf(at.radius, RADIUS_STEPS), at }]
      : atShip(view, 'uncloak', unit);
  },
  // A message with no plain text is for some modes only, and may not be shown.
  message: (_, { text }) => (text ? ['message'] : []),
  rout: (_, { state }) => (state === 'routed' ? ['rout'] : []),
  objective: () => ['message'],
};
