import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { definitionOf, type Catalog } from '../../../../core/content/catalog';
import { displayName } from '../../../../core/content/definitions/common';
import type { Fit } from '../../../../core/content/definitions/fit';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { isSameArmament, pieceOf } from '../../../../core/content/fits/armament';
import { fitShip } from '../../../../core/content/fits/loadout';
import { counted } from '../../../../core/counted';
import { distance, type Point } from '../../../../core/math/vector';
import { memoize } from '../../../../core/memoize';
import { createCamera } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import {
  drawingRadius,
  knob,
  paintArc,
  paintCoverage,
  RING_PIXELS,
  write,
} from '../../../canvas/hull-drawing';
import { hullIn } from '../../../canvas/hulls';
import { Painter } from '../../../canvas/painter';
import { paintShieldArc } from '../../../canvas/shield-mark';
import type { TablePointer } from '../../../canvas/navigation';
import { BACKDROP, TableStage, type TableLayer } from '../../../canvas/table-stage';
import { nameMountInFit } from '../form/fit-mounts';
import { useOpened, type Opened } from '../form/opened';
import { useBoard } from './board';
import { watchDrawing } from './drawing';
import { ARC_PIXELS } from './handles';
import { HULL_COLOR, rimPixelsOf } from './painting';

interface Shown {
  catalog: Catalog;
  stock: UnitType;
  fitted: UnitType;
}

/** The fit as it stands in the text, on its ship. Nothing while that is unknown or has errors. */
const shownIn = memoize(({ catalog, subject: { value } }: Opened): Shown | undefined => {
  const stock = value.tag === 'fit' && definitionOf(catalog, 'ship', value.ship);
  return stock ? { catalog, stock, fitted: fitShip(catalog, stock, value).type } : undefined;
});

function shownNow(): Shown | undefined {
  const { opened } = useOpened.getState();
  return opened && shownIn(opened);
}

/** Mounts that differ from the stock ship's are ringed in gold. The picked one shows its arc and its name. */
function paintFit(painter: Painter, { catalog, stock, fitted }: Shown): void {
  const hull = hullIn(catalog, fitted);
  if (hull.guns.length > 0) paintCoverage(painter, hull, drawingRadius(stock));
  painter.unit(hull, HULL_COLOR, 0, 0, 0);
  paintShieldArc(painter, hull, drawingRadius(stock));
  const { picked, hovered } = useBoard.getState();
  const armed = new Map(fitted.mounts.map((mount) => [mount.id, mount]));
  for (const place of stock.mounts) {
    const mount = armed.get(place.id);
    const [isPicked, isHovered] = [picked, hovered].map(
      (each) => each?.kind === 'mount' && each.id === place.id,
    );
    if (isPicked && mount) paintArc(painter, mount, ARC_PIXELS, `${INK.gold}38`, `${INK.gold}a0`);
    const rim = isPicked ? INK.selection : mount && isSameArmament(mount, place) ? INK.faint : INK.gold;
    knob(painter, place, rimPixelsOf(place), '#0000', rim);
    if (!isPicked && !isHovered) continue;
    const piece = mount && pieceOf(catalog, mount);
    const label = `${place.id}: ${piece ? displayName(piece) : 'empty'}`;
    write(painter, label, painter.screenX(place.x), painter.screenY(place.y) - 14, INK.text);
  }
  painter.finish();
}

const camera = createCamera();

const LAYERS: TableLayer[] = [
  BACKDROP,
  {
    paint(context, view) {
      const shown = shownNow();
      if (shown) paintFit(new Painter(context, view), shown);
    },
    watch: watchDrawing,
  },
];

const REACH_PIXELS = 14;

function mountUnder(hand: Point & { zoom: number }): { kind: 'mount'; id: string } | undefined {
  const near = (shownNow()?.stock.mounts ?? []).filter(
    (mount) => distance(mount, hand) * hand.zoom < REACH_PIXELS,
  );
  const nearest = near.sort((a, b) => distance(a, hand) - distance(b, hand)).at(0);
  return nearest && { kind: 'mount', id: nearest.id };
}

/** A click opens a mount in the form. One that the fit does not name yet is added to it, as it is built. */
const pointer: TablePointer = {
  press(hand) {
    const { opened } = useOpened.getState();
    const picked = mountUnder(hand);
    if (opened?.isEditable && picked) nameMountInFit(opened, picked.id);
    useBoard.setState({ picked });
  },
  move(hand) {
    const hovered = hand && mountUnder(hand);
    const before = useBoard.getState().hovered;
    if (hovered?.id !== (before?.kind === 'mount' ? before.id : undefined)) useBoard.setState({ hovered });
  },
};

export function FitView({ opened, fit }: { opened: Opened; fit: Fit }): ReactNode {
  const shown = shownIn(opened);
  const size = useStore(camera, ({ width, height }) => Math.min(width, height));
  const radius = shown && drawingRadius(shown.stock);
  useEffect(() => {
    const pixels = size / 2 - RING_PIXELS;
    if (radius && pixels > 0) camera.setState({ x: 0, y: 0, zoom: pixels / radius });
  }, [opened.key, radius, size]);
  if (!shown) return <p className="hull-hint">Give this fit a ship that works, to see it drawn.</p>;
  const { stock, fitted } = shown;
  return (
    <>
      <div className="table-frame">
        <TableStage camera={camera} layers={LAYERS} pointer={pointer} aria-label="Drawing" />
      </div>
      <p className="hull-readout" aria-live="polite">
        {fitted.cost} points (stock {stock.cost}), {fit.upgrades.length} of{' '}
        {counted(stock.upgradeSlots, 'upgrade')}. Click a mount to change it.
      </p>
    </>
  );
}
