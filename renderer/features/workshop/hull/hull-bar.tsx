import { CirclePlus, FlipVertical2, Magnet, Radar, Scan, SquareSplitHorizontal, Trash2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesIn } from '../../../../core/content/catalog';
import { SIZES } from '../../../../core/content/definitions/common';
import { armamentOf, arming, type Armament } from '../../../../core/content/edits/mounts';
import { mountsOf, type OutlinedDefinition } from '../../../../core/content/edits/redrawing';
import { IconButton } from '../../../ui/icon-button';
import { MANY_OPTIONS, useIsInUse } from '../../../ui/on-demand';
import { usableIn, type Opened } from '../form/opened';
import { useBoard } from './board';
import { armamentFor, pencil } from './desk';
import { mountOutcome } from './gestures';

interface ToggleProps {
  name: 'isPlacing' | 'mirror' | 'snap' | 'showsSections' | 'showsCoverage';
  label: string;
  icon: LucideIcon;
  disabled?: boolean;
}

function Toggle({ name, ...button }: ToggleProps): ReactNode {
  const isOn = useBoard((board) => board[name]);
  const toggle = (): void => useBoard.setState({ [name]: !isOn, preview: undefined });
  return <IconButton {...button} aria-pressed={isOn} onClick={toggle} />;
}

/** What stands on the picked mount, and on those that are placed next. */
function ArmamentChoice({ opened, body }: { opened: Opened; body: OutlinedDefinition }): ReactNode {
  const id = useBoard(({ picked, isPlacing }) =>
    picked?.kind === 'mount' && !isPlacing ? picked.id : undefined,
  );
  useBoard((board) => board.armament);
  const mount = mountsOf(body).find((each) => each.id === id);
  const armament = mount ? armamentOf(mount) : armamentFor(opened);
  const [isInUse, handlers] = useIsInUse();
  const groups = (['turret', 'weapon'] as const).map((space) => {
    const isListed = isInUse || entriesIn(opened.catalog, space).size <= MANY_OPTIONS;
    return {
      space,
      keys: isListed ? usableIn(opened, space) : space === armament?.space ? [armament.key] : [],
    };
  });
  const isKnown = groups.some(({ space, keys }) => space === armament?.space && keys.includes(armament.key));
  const choose = (value: string): void => {
    const [space, key] = value.split(' ') as [Armament['space'], string];
    useBoard.setState({ armament: { space, key } });
    if (mount) pencil.finish(mountOutcome(body, mount.id, arming({ space, key }), 'Arm'));
  };
  const label = mount ? `Turret or weapon of ${mount.id}` : 'Turret or weapon for new mounts';
  return (
    <select
      {...handlers}
      aria-label={label}
      title={label}
      disabled={!opened.isEditable}
      value={isKnown ? `${armament?.space} ${armament?.key}` : ''}
      onChange={({ target }) => choose(target.value)}
    >
      {!isKnown && (
        <option value="" disabled>
          {armament ? `${armament.key} (unknown)` : 'none'}
        </option>
      )}
      {groups.map(({ space, keys }) => (
        <optgroup key={space} label={space === 'turret' ? 'Turrets' : 'Fixed weapons'}>
          {keys.map((key) => (
            <option key={key} value={`${space} ${key}`}>
              {opened.subject.nameOf(space, key)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** Steps the picked mount through the sizes, and then to none. */
function SizeChoice({ opened, body }: { opened: Opened; body: OutlinedDefinition }): ReactNode {
  const id = useBoard(({ picked }) => (picked?.kind === 'mount' ? picked.id : undefined));
  const mount = mountsOf(body).find((each) => each.id === id);
  const label = mount ? `Size of ${mount.id}: ${mount.size ?? 'any'}` : 'Size of the picked mount';
  const next = (): void => {
    const size = SIZES.at(SIZES.findIndex((each) => each === mount?.size) + 1);
    if (mount) pencil.finish(mountOutcome(body, mount.id, { size }, 'Resize'));
  };
  return (
    <button
      className="icon"
      aria-label={label}
      title={label}
      data-repeats
      disabled={!mount || !opened.isEditable}
      onClick={next}
    >
      {mount?.size?.[0].toUpperCase() ?? '–'}
    </button>
  );
}

export function HullBar({
  opened,
  body,
  onFit,
}: {
  opened: Opened;
  body: OutlinedDefinition;
  onFit: () => void;
}): ReactNode {
  const isPicked = useBoard(({ picked }) => picked !== undefined);
  const isHull = body.tag !== 'scenery';
  return (
    <div className="hull-bar" role="group" aria-label="Drawing tools">
      {isHull && (
        <>
          <Toggle
            name="isPlacing"
            label="Place mounts"
            icon={CirclePlus}
            disabled={!opened.isEditable || !armamentFor(opened)}
          />
          <ArmamentChoice opened={opened} body={body} />
          <SizeChoice opened={opened} body={body} />
        </>
      )}
      <IconButton
        label="Delete what is picked"
        icon={Trash2}
        disabled={!isPicked || !opened.isEditable}
        onClick={() => pencil.remove()}
      />
      <Toggle name="mirror" label="Mirror" icon={FlipVertical2} />
      <Toggle name="snap" label="Snap" icon={Magnet} />
      {isHull && <Toggle name="showsSections" label="Show sections" icon={SquareSplitHorizontal} />}
      {isHull && <Toggle name="showsCoverage" label="Show fire coverage" icon={Radar} />}
      <IconButton label="Fit the drawing" icon={Scan} onClick={onFit} />
    </div>
  );
}
