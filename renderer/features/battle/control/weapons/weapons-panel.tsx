import type { ReactNode } from 'react';
import { displayName } from '../../../../../core/content/definitions/common';
import { ROLES, type Role } from '../../../../../core/content/definitions/turret';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { focusOf, setRole } from './fire-control';
import { pick, selected, TURRETS } from '../selecting/selection';
import { Choice, SelectionPanel } from '../fleet/selection-panel';
import { useControl } from '../store';
import { aimOf, gunOn, unitAndGunOf, ROLE_NAMES, roleOfMount } from './turrets';
import { capitalised } from '../../../../../core/capitalised';
import { demandsOf, holdOf, progressOf } from '../../../../services/battle/view/gun-wording';
import { designOf } from '../../panels/wording';
import { KeyedButton } from '../keyed';

const MOST_ROWS = 40;

const ROLE_EFFECTS: Record<Role, string> = {
  'point-defense': 'Missiles first, then whoever attacks its ship',
  defense: 'Whoever attacks its ship',
  'parent-target': 'Whatever its ship attacks',
  offense: 'Its priorities, or the large ships',
};
const ROLE_OPTIONS = ROLES.map((role) => [role, ROLE_NAMES[role], ROLE_EFFECTS[role]] as const);

const HINTS = [['Right-click', 'an enemy to focus fire, or empty space to clear it']] as const;

function Row({ battleView, mount }: { battleView: BattleView; mount: number }): ReactNode {
  const gun = gunOn(battleView, mount);
  const { id, weapon } = gun;
  const { unit } = unitAndGunOf(battleView, mount);
  const progress = progressOf(battleView, unit, gun, mount);
  const { target, reason } = aimOf(battleView, mount);
  const focus = focusOf(battleView, mount);
  const hindrance = progress ? undefined : holdOf(battleView, unit, mount);
  const waits = focus !== undefined && focus !== battleView.frame.mounts.target[mount];
  const aim =
    focus === undefined ? target : `${waits ? 'Waiting for' : 'Focused on'} ${battleView.nameOf(focus)}`;
  return (
    <button
      className="quiet turret-row"
      title={[designOf(battleView, unit), reason, capitalised(demandsOf(gun))].join('\n').trim()}
      onClick={({ shiftKey }) => pick(battleView, TURRETS, [mount], shiftKey)}
    >
      <span className="path">
        {battleView.nameOf(unit)} {id} <span className="faint">{displayName(weapon)}</span>
      </span>{' '}
      <span className="path faint">{ROLE_NAMES[roleOfMount(battleView, mount)]}</span>{' '}
      <span
        className="path"
        data-focus={hindrance || waits ? 'waiting' : focus === undefined ? undefined : 'firing'}
      >
        {hindrance ? capitalised(hindrance) : progress ? `${capitalised(progress)}: ${target}` : aim}
      </span>
    </button>
  );
}

export function WeaponsPanel({ battleView }: { battleView: BattleView }): ReactNode {
  useControl((state) => state.turrets);
  const mounts = selected(battleView, TURRETS);
  return (
    <SelectionPanel battleView={battleView} noun="turret" count={mounts.length} hints={HINTS}>
      <div className="turret-rows">
        {mounts.slice(0, MOST_ROWS).map((mount) => (
          <Row key={mount} battleView={battleView} mount={mount} />
        ))}
        {mounts.length > MOST_ROWS && <p className="faint">and {mounts.length - MOST_ROWS} more</p>}
      </div>
      <div className="selection-actions">
        <KeyedButton id="clear-focus">Clear focus</KeyedButton>
        <Choice
          label="Role"
          options={ROLE_OPTIONS}
          values={mounts.map((mount) => roleOfMount(battleView, mount))}
          onChoose={(role) => setRole(battleView, role)}
        />
      </div>
    </SelectionPanel>
  );
}
