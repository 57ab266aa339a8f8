import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { displayName } from '../../../../core/content/definitions/common';
import { isActive } from '../../../../core/sim/battle';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { demandsOf } from '../../../services/battle/view/gun-wording';
import { currentMode } from './modes';
import { handNow, useControl, useHover } from './store';
import { aimOf, gunOn, mountAt, unitAndGunOf, ROLE_NAMES, roleOfMount } from './weapons/turrets';
import { battleCamera } from '../../../services/battle/shown';

/** The room in pixels that the tip needs, short of which it goes to the pointer's other side. */
const ROOM = { x: 300, y: 140 };

function Why({ battleView, mount }: { battleView: BattleView; mount: number }): ReactNode {
  const { unit } = unitAndGunOf(battleView, mount);
  const gun = gunOn(battleView, mount);
  const { id, weapon, fixed } = gun;
  const demands = demandsOf(gun);
  const { target, reason } = aimOf(battleView, mount);
  return (
    <div className="card turret-tip" role="tooltip">
      <p>
        <strong style={{ color: battleView.colorOf(unit) }}>{displayName(weapon)}</strong>{' '}
        <span className="faint">
          {id}, {fixed ? 'fixed' : ROLE_NAMES[roleOfMount(battleView, mount)].toLowerCase()}
        </span>
      </p>
      {demands && <p className="faint gun-note">{demands}</p>}
      {isActive(battleView.frame, unit) ? (
        <>
          <p>{target}</p>
          <p className="faint reason">{reason}</p>
        </>
      ) : (
        <p>Out of the fight</p>
      )}
    </div>
  );
}

/** Beside the pointer: what a right click would do, and why the turret under it has its target. The cursor follows `data-intent`. */
export function PointerTip({ battleView }: { battleView: BattleView }): ReactNode {
  const { pixel } = useHover();
  const { corner } = useControl();
  const width = useStore(battleCamera, (view) => view.width);
  const height = useStore(battleCamera, (view) => view.height);
  const hand = handNow();
  if (!pixel || !hand || corner) return null;
  const intent = currentMode().intentAt?.(battleView, hand);
  const mount = currentMode().hidesTurrets ? undefined : mountAt(battleView, hand);
  const translate = [pixel.x + ROOM.x > width, pixel.y + ROOM.y > height]
    .map((flips) => (flips ? '-100%' : '0'))
    .join(' ');
  return (
    <div className="pointer-tip" data-intent={intent?.tag} style={{ left: pixel.x, top: pixel.y, translate }}>
      {intent?.text && <p className="intent">{intent.text}</p>}
      {mount !== undefined && <Why key={mount} battleView={battleView} mount={mount} />}
    </div>
  );
}
