import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { gunsOn, longestRangeOf } from '../../../core/figures/fire';
import { distance } from '../../../core/math/vector';
import { createCamera } from '../../canvas/camera';
import { hullIn } from '../../canvas/hulls';
import type { Hand, TablePointer } from '../../canvas/navigation';
import { usePictures } from '../../canvas/pictures';
import { BACKDROP, TableStage, type TableLayer } from '../../canvas/table-stage';
import { ARROWS } from '../../ui/keys';
import { twinOf } from './choices';
import { fitted, partName } from './fitted';
import { colorOf } from './hulls';
import { fittingZoom, markPixels, paintPicture } from './painting';
import { hullOnScreen, useHover, useRefit } from './store';

const camera = createCamera();

const picture: TableLayer = {
  paint(context, view) {
    const { catalog, draft, slot, mirror } = useRefit.getState();
    const { preview = draft, mount: hovered } = useHover.getState();
    const stock = hullOnScreen();
    if (!stock) return;
    const twin = mirror && slot !== undefined ? twinOf(stock, slot) : undefined;
    paintPicture(context, view, {
      catalog,
      stock,
      fitted: fitted(catalog, stock, preview).type,
      color: colorOf(useRefit.getState()),
      longestRange: longestRangeOf(
        [stock, fitted(catalog, stock, draft).type].flatMap((type) => gunsOn(catalog, type)),
      ),
      picked: [slot, twin?.id].filter((id) => typeof id === 'string'),
      hovered,
      nameOf: ({ id }) => partName(catalog, stock, preview, id),
    });
  },
  watch(redraw) {
    const stops = [useRefit, useHover, usePictures].map((store) => store.subscribe(redraw));
    return () => stops.forEach((stop) => stop());
  },
};

const LAYERS = [BACKDROP, picture];
const SLACK_PIXELS = 8;

function mountAt(hand: Hand | undefined): string | undefined {
  const stock = hullOnScreen();
  if (!stock || !hand) return undefined;
  const hull = hullIn(useRefit.getState().catalog, stock);
  return stock.mounts
    .filter((mount) => distance(mount, hand) * hand.zoom <= markPixels(hull, mount, hand.zoom) + SLACK_PIXELS)
    .sort((a, b) => distance(a, hand) - distance(b, hand))
    .at(0)?.id;
}

const pointer: TablePointer = {
  move(hand) {
    const mount = mountAt(hand);
    if (mount !== useHover.getState().mount) useHover.setState({ mount });
  },
  press(hand) {
    const slot = mountAt(hand);
    if (slot !== undefined) useRefit.setState({ slot });
  },
};

function fitView(): void {
  const stock = hullOnScreen();
  const zoom = stock ? fittingZoom(camera.getState(), stock) : 0;
  if (zoom > 0) camera.setState({ x: 0, y: 0, zoom });
}

function onKeyDown(event: KeyboardEvent): void {
  const ids = hullOnScreen()?.mounts.map(({ id }) => id) ?? [];
  const arrow = ARROWS[event.key];
  const index = ids.findIndex((id) => id === useRefit.getState().slot);
  if (event.key === 'Home') fitView();
  else if (arrow && ids.length > 0)
    useRefit.setState({ slot: ids.at((index + arrow[0] + arrow[1]) % ids.length) });
  else return;
  event.preventDefault();
}

export function Drawing({ ship }: { ship?: string }): ReactNode {
  const size = useStore(camera, ({ width, height }) => `${width} ${height}`);
  const isOnMount = useHover(({ mount }) => mount !== undefined);
  useEffect(fitView, [ship, size]);
  return (
    <div className="table-frame refit-drawing" data-on-mount={isOnMount || undefined}>
      <TableStage camera={camera} layers={LAYERS} pointer={pointer} aria-label="Hull" onKeyDown={onKeyDown} />
    </div>
  );
}
