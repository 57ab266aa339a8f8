import { distance, type Point } from '../../../../core/math/vector';
import { withSubjectRenewed } from '../../../../core/scenario/editing/blocks';
import { setValues } from '../../../../core/scenario/editing/document';
import { addRegion, nameUnit, poseValues } from '../../../../core/scenario/editing/edits';
import { partWithKey } from '../../../../core/scenario/editing/logic-parts';
import type { Region, Unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import type { Values } from '../../../../core/xml/edit';
import type { XmlDocument } from '../../../../core/xml/tree';
import type { Hand } from '../../../canvas/navigation';
import type { Piece } from '../scene';
import { isPickable, isUnit, pickableAt } from '../selection';
import { snappedPoint } from '../table/snapping';
import { edit, sceneNow } from '../store';
import { takeTool, useTools, type Picking } from '../tools';
import { captionAt, type Gesture, type Preview } from './gesture';
import { sizing, USUAL_RADIUS } from './regions';

/** What a click would give a field. */
interface Offer {
  piece: Piece;
  /** Absent for a unit that has no id yet. */
  id?: string;
}

function regionAt(hand: Hand): Offer | undefined {
  const piece = sceneNow()
    .regions.filter(({ part }) => part.value.tag === 'region')
    .filter((region) => isPickable(region) && distance(region, hand) <= region.radius)
    .sort((a, b) => a.radius - b.radius)
    .at(0);
  return piece && { piece, id: (piece.part.value as Region).id };
}

function offerOf(hand: Hand, { target }: Picking): Offer | undefined {
  if (target === 'region') return regionAt(hand);
  const piece = pickableAt(hand).find(isUnit);
  if (!piece || target === 'point') return undefined;
  const { value, parent } = piece.part;
  if (target === 'unit') return { piece, id: value.id };
  const id = target === 'spawn' ? (parent?.value as { id?: string } | undefined)?.id : value[target];
  return id ? { piece, id } : undefined;
}

export function offerAt(hand: Hand, picking: Picking): Preview {
  const offer = offerOf(hand, picking);
  return offer ? { circle: offer.piece, caption: captionAt(hand, offer.id ?? 'this unit') } : {};
}

/** Any edit ends the picking, but picking what is already there makes none. */
function fill(document: XmlDocument, { key }: Picking, values: Values): void {
  edit(setValues(document, new Map([[key, values]])));
  takeTool('select');
}

function take({ piece, id }: Offer, picking: Picking): void {
  const { view } = sceneNow();
  const named = id ? { document: view.document, id } : nameUnit(view, piece.part as Part<Unit>);
  const { schema } = partWithKey(view, picking.key) as Part;
  fill(named.document, picking, withSubjectRenewed(schema, picking.attribute, named.id));
}

/** A press while a field waits. A click gives it what is there, and a drag draws it a new region. */
export function pickingAt(start: Hand, picking: Picking): Gesture {
  const at: Point = snappedPoint(start, start.zoom);
  const offer = offerOf(start, picking);
  if (picking.target === 'region')
    return sizing(at, (circle) => {
      if (offer && !circle) return take(offer, picking);
      const { document, id } = addRegion(sceneNow().view, circle ?? { ...at, radius: USUAL_RADIUS });
      fill(document, picking, { [picking.attribute]: id });
    });
  return {
    preview: () => offerAt(start, picking),
    finish() {
      if (picking.target === 'point')
        fill(sceneNow().view.document, picking, poseValues({}, { ...at, heading: 0 }));
      else if (offer) take(offer, picking);
    },
  };
}

export function startPicking(picking: Picking): void {
  takeTool('select');
  useTools.setState({ picking });
}
