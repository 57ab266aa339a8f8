import { create } from 'zustand';
import type { Entry } from '../../../core/content/catalog';
import { boxAround } from '../../../core/math/vector';
import { newScenario } from '../../../core/scenario/editing/edits';
import type { Setting } from '../../../core/scenario/view';
import type { XmlDocument } from '../../../core/xml/tree';
import { useApp } from '../../services/app-store';
import { createCamera, fit } from '../../canvas/camera';
import { useTyping } from '../../ui/typing';
import type { OnDisk } from '../../services/files/disk';
import { sceneOf, type Scene } from './scene';

export type Placeable = Entry<'ship' | 'fit' | 'scenery'>;

export interface Version extends XmlDocument {
  /** Numbers the last change by another program that it has taken in. Edits hand it down. */
  readonly reload?: number;
}

interface Moment {
  document: Version;
  /** The keys of the selected elements. */
  selection: ReadonlySet<number>;
}

export interface EditorState extends Moment, Partial<OnDisk> {
  past: Moment[];
  future: Moment[];
  /** The document as it is on disk, or as it was new. */
  saved: XmlDocument;
  /** The `reload` of the change by another program that the file holds, if it holds one. */
  reload?: number;
  /** What became of the file on disk that the table does not show, and whether it could. */
  rift?: { text: string; canLoad?: boolean };
  setting: Setting;
  /** Whether the user has made or opened a scenario yet. */
  inUse: boolean;
  /** The key of the faction that new units go to. */
  faction?: number;
  /** What a click on the table places. */
  armed?: Placeable;
  /** The key of the spawn that new units go into. Without it, they are on the table from the start. */
  destination?: number;
  panel: 'problems' | 'logic' | 'history';
  /** The tab at the left. */
  leftTab: 'catalog' | 'outline';
  /** The keys of elements that the table neither draws nor picks. They are still in the file and the battle. */
  hidden: ReadonlySet<number>;
  /** The keys of elements that the table draws but does not pick. */
  locked: ReadonlySet<number>;
}

function fresh(document: XmlDocument): Omit<EditorState, 'setting' | 'inUse'> {
  const unset = {
    file: undefined,
    stamp: undefined,
    isReadOnly: undefined,
    rift: undefined,
    reload: undefined,
    faction: undefined,
    armed: undefined,
    destination: undefined,
  };
  return {
    document,
    saved: document,
    selection: new Set(),
    past: [],
    future: [],
    panel: 'problems',
    leftTab: 'catalog',
    hidden: new Set(),
    locked: new Set(),
    ...unset,
  };
}

export const useEditor = create<EditorState>(() => ({
  ...fresh(newScenario()),
  setting: { catalog: { mods: [], active: [], entries: [] } },
  inUse: false,
}));

export const editorCamera = createCamera();

export function sceneNow(): Scene {
  return sceneOf(useEditor.getState());
}

export function useScene(): Scene {
  return useEditor(sceneOf);
}

export function isUnsaved({ document, saved }: EditorState): boolean {
  return document !== saved;
}

/** The stamp that a save must find. A version from before another program's change matches no file. */
export function stampToReplace({ document, reload, stamp = '' }: EditorState): string {
  return reload === undefined || document.reload === reload ? stamp : '';
}

const EMPTY_TABLE = { left: -1100, top: -600, right: 1100, bottom: 600 };

export function showEverything(): void {
  const { bodies, regions } = sceneNow();
  fit(editorCamera, boxAround([...bodies, ...regions]) ?? EMPTY_TABLE);
}

export function loadDocument(document: XmlDocument, setting: Setting, onDisk?: OnDisk): void {
  useEditor.setState({ ...fresh(document), ...onDisk, setting, inUse: true });
  showEverything();
}

/** While it is set, an edit is noted here and not made. */
let dryRun: { document: XmlDocument } | undefined;

export function isDryRun(): boolean {
  return dryRun !== undefined;
}

/** The document as it will be once the text in a field is committed. */
export function documentAsTyped(): XmlDocument {
  dryRun = { document: useEditor.getState().document };
  try {
    if (useApp.getState().screen === 'editor') useTyping.getState().typing?.apply();
    return dryRun.document;
  } finally {
    dryRun = undefined;
  }
}

/** Makes a document the current one, as one step to undo. */
export function edit(document: XmlDocument, keys?: Iterable<number>): void {
  const { document: old, selection, past } = useEditor.getState();
  if (dryRun) dryRun.document = document;
  if (dryRun || document === old) return;
  useEditor.setState({
    document,
    selection: keys ? new Set(keys) : selection,
    past: [...past, { document: old, selection }],
    future: [],
  });
}

/** Undoes or redoes until so many steps are done. */
export function goToStep(step: number): void {
  const { document, selection, past, future } = useEditor.getState();
  const moments = [...past, { document, selection }, ...future.toReversed()];
  if (step in moments)
    useEditor.setState({
      ...moments[step],
      past: moments.slice(0, step),
      future: moments.slice(step + 1).reverse(),
    });
}

export function undo(): void {
  goToStep(useEditor.getState().past.length - 1);
}

export function redo(): void {
  goToStep(useEditor.getState().past.length + 1);
}
