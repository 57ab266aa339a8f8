/** Why a gun has its target. A mount's `reason` is a place in this list. */
const WHY = {
  idle: 'Nothing is within its range and arc.',
  broken: 'It is out of action.',
  empty: 'It has no ammunition left.',
  unstaffed: 'Its post is not manned.',
  manned: 'You are working it.',
  ordered: 'It was ordered to fire on this target.',
  missile: 'As point defense, it stops the nearest missile that is aimed at its ship.',
  attacker: 'It defends its ship against the nearest attacker.',
  priority: 'This is the nearest enemy of the sort that comes first among its priorities.',
  large: 'On offense, it picks an enemy that is at least as large as its ship.',
  parent: "This is its ship's target.",
  nearest: 'What it would rather fire on is out of reach, and this is the nearest enemy that is not.',
  charging: 'It is charging its shot.',
  noEnergy: 'It has no energy for a shot.',
  tooNear: 'The enemy is too near, inside its minimum range.',
  saving: 'It is saving its shot for a target that its weapon lists.',
  listed: 'Its weapon saves its shots for targets of this sort.',
  harmless: 'Its shots would do little or nothing to what is in reach.',
  suited: 'Its shots do more to this target than to what it would otherwise fire on.',
  laying: 'It lays mines while this enemy is near.',
  sweeping: 'It clears the nearest enemy mine.',
  cloaked: 'It holds its fire, so as not to break the cloak.',
  shared: 'Enough fire is meant for what it would otherwise fire on, so it takes this target.',
  covered: 'It keeps its rounds, because enough is on its way to destroy what is in reach.',
  worthier: 'Its shot would be wasted on the smaller enemy that it would otherwise fire on.',
};

export const REASONS = Object.values(WHY);
export const REASON = Object.fromEntries(Object.keys(WHY).map((key, i) => [key, i])) as Record<
  keyof typeof WHY,
  number
>;
