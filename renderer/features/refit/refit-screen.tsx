import { ArrowLeft, Check, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import { displayName } from '../../../core/content/definitions/common';
import { classNameOf, type UnitType } from '../../../core/content/definitions/ship';
import { shipTraits } from '../../../core/figures/traits';
import { LeftOutMods } from '../../services/catalog/battle-mods';
import { CommandButton } from '../../services/commands/command-button';
import { TopBar } from '../../services/commands/top-bar';
import { ShipPicker } from '../../services/ships/ship-picker';
import { IconButton } from '../../ui/icon-button';
import { attempt } from '../../ui/notices';
import { ChoiceList } from './choice-list';
import { slotsOf } from './choices';
import { isSameDraft, STOCK } from './draft';
import { Drawing } from './drawing';
import { FightPanel, Results } from './fight-panel';
import { FiguresPanel, Warnings } from './figures-panel';
import { FitChooser, OwnFits } from './fit-chooser';
import { fitted } from './fitted';
import { refittableHulls } from './hulls';
import { RangeField } from './range-field';
import { fitName, startFrom } from './saving';
import { SlotList } from './slot-list';
import { edit, hullOnScreen, isChanged, redo, undo, useRefit } from './store';
import { goBack, handBack } from './visit';

const MOST_TRAITS = 5;

function Tools({ hull }: { hull: UnitType }): ReactNode {
  const state = useRefit();
  const { past, future, draft, request, own } = state;
  return (
    <>
      <h1 className="title">
        {displayName(hull)}, {fitName(state) ?? (isChanged(state) ? 'new fit' : 'stock')}
        {isChanged(state) && <span className="faint">unsaved</span>}
      </h1>
      <IconButton label="Undo" icon={Undo2} data-repeats disabled={past.length === 0} onClick={undo} />
      <IconButton label="Redo" icon={Redo2} data-repeats disabled={future.length === 0} onClick={redo} />
      <IconButton
        label="Reset to stock"
        icon={RotateCcw}
        disabled={isSameDraft(draft, STOCK)}
        onClick={() => edit(STOCK)}
      />
      <span className="divider" />
      <CommandButton id="save-fit">{own ? 'Save' : 'Save…'}</CommandButton>
      {own && <CommandButton id="save-fit-as">Save as…</CommandButton>}
      {request.useLabel && (
        <button className="primary" onClick={() => attempt(handBack)}>
          <Check /> {request.useLabel}
        </button>
      )}
    </>
  );
}

function Bay({ ship, hull }: { ship: string; hull: UnitType }): ReactNode {
  const { catalog, draft, slot, request, unusedMods } = useRefit();
  const traits = shipTraits(catalog, fitted(catalog, hull, draft).type).slice(0, MOST_TRAITS);
  return (
    <main className="refit grow">
      <aside className="side">
        <header className="refit-hull">
          <h2 className="path">{displayName(hull)}</h2>
          {!request.useLabel && (
            <button className="quiet" onClick={() => attempt(() => startFrom(undefined))}>
              Change hull
            </button>
          )}
          <p className="faint">{[capitalised(classNameOf(hull)), ...traits].join(' · ')}</p>
        </header>
        <FitChooser ship={ship} />
        <LeftOutMods {...unusedMods} />
        <SlotList hull={hull} />
        {hull.tag === 'ship' && <RangeField hull={hull} />}
        <Results />
      </aside>
      <div className="refit-middle">
        <div className="grow">
          <Drawing ship={ship} />
        </div>
        {slot !== undefined && slotsOf(hull, draft).includes(slot) && (
          <ChoiceList
            key={ship + typeof slot + String(typeof slot === 'string' && slot)}
            hull={hull}
            slot={slot}
          />
        )}
      </div>
      <aside className="side">
        <FiguresPanel hull={hull} />
        <Warnings hull={hull} />
        <FightPanel hull={hull} />
      </aside>
    </main>
  );
}

function HullChoice(): ReactNode {
  const { catalog, ship, request, unusedMods } = useRefit();
  return (
    <main className="refit refit-start grow">
      <aside className="side">
        <h2>Your fits</h2>
        <OwnFits />
      </aside>
      <div className="refit-hulls">
        {ship && (
          <p className="warning-text">
            The hull {ship} is not in the loaded mods. Turn its mod on to go on with it.
          </p>
        )}
        <LeftOutMods {...unusedMods} />
        <div className="grow">
          <ShipPicker
            catalog={catalog}
            ships={refittableHulls(catalog)}
            color={request.color}
            hullsOnly
            onPick={({ entry }) => attempt(() => startFrom(entry.key))}
          />
        </div>
      </div>
    </main>
  );
}

export function RefitScreen(): ReactNode {
  const ship = useRefit((state) => state.ship);
  const hull = useRefit(hullOnScreen);
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <button className="quiet" onClick={() => attempt(goBack)}>
          <ArrowLeft /> Back
        </button>
        {hull ? <Tools hull={hull} /> : <h1 className="title">Choose a hull to refit</h1>}
      </TopBar>
      {ship && hull ? <Bay ship={ship} hull={hull} /> : <HullChoice />}
    </div>
  );
}
