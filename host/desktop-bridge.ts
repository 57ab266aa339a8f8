/** What the desktop shell adds to the window. These are types alone, shared by the preload and the renderer. */

export type MenuName = 'File' | 'Edit' | 'View' | 'Battle' | 'Help';

/** A command as the native menu shows it. */
export interface MenuCommand {
  id: string;
  label: string;
  menu: MenuName;
  /** A line is drawn between groups. */
  group: number;
  /** In Electron's notation, such as `CmdOrCtrl+S`. */
  accelerator?: string;
  enabled: boolean;
}

export type FileKind = 'scenario' | 'battle' | 'replay';

export type SaveChoice = 'save' | 'discard' | 'cancel';

/** What became of a file that the window offered to the user. */
export type Download =
  { outcome: 'written'; path: string } | { outcome: 'cancelled' } | { outcome: 'failed'; reason: string };

export interface DesktopBridge {
  /** The dialogs return a path that the window may then use, or nothing when they are cancelled. */
  chooseFileToOpen(): Promise<string | undefined>;
  chooseFileToSave(kind: FileKind, suggestion: string): Promise<string | undefined>;
  chooseFolder(): Promise<string | undefined>;
  /** Asks where to put a file, and writes it there. The window gains no right to that path. */
  download(name: string, bytes: Uint8Array): Promise<Download>;
  askToSave(name: string): Promise<SaveChoice>;
  /** Raises the page's paste event, as the keys would. */
  paste(): void;
  setMenu(commands: MenuCommand[]): void;
  /** The name of the document that has unsaved changes, if one has. */
  setUnsaved(name: string | undefined): void;
  /** Answers `onSaveBeforeClose`. The window closes if the document was saved. */
  finishClosing(saved: boolean): void;
  /** Says that the listeners below are in place. Files that were opened meanwhile arrive then. */
  ready(): void;
  onCommand(listener: (id: string) => void): void;
  onOpenFile(listener: (path: string) => void): void;
  /** The user is about to be asked what to do with unsaved work. The page runs on behind the question. */
  onAskingToClose(listener: () => void): void;
  onSaveBeforeClose(listener: () => void): void;
}
