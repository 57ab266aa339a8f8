import { titleOf } from '../../../core/scenario/elements/scenario';
import { zoomAt } from '../../canvas/camera';
import { dependingOn, type Command } from '../../services/commands/command';
import type { Feature } from '../../services/features';
import { ARRANGE_COMMANDS } from './commands/arrange-commands';
import { EDIT_COMMANDS } from './commands/edit-commands';
import { FILE_COMMANDS } from './commands/file-commands';
import { LOGIC_COMMANDS, TEMPLATE_COMMANDS } from './commands/logic-commands';
import { PANEL_COMMANDS } from './commands/panel-commands';
import { SELECTION_COMMANDS } from './commands/selection-commands';
import { FORMATION_COMMANDS, HAND_COMMANDS, TOOL_COMMANDS } from './commands/tool-commands';
import { connectEditor } from './connect';
import { keepAutosaving } from './document/autosave';
import { objectsAtStake } from './edits/bulk';
import { editorCamera, sceneNow, showEverything, useEditor } from './store';
import { useTools } from './tools';
import './styles/index.css';

/** These commands follow the editor's stores, and those of the Edit menu may touch many objects. */
function editing<Id extends string>(commands: Command<Id>[]): Command<Id>[] {
  return dependingOn(
    [useEditor, useTools],
    commands.map((command) => (command.menu === 'Edit' ? { ...command, objectsAtStake } : command)),
  );
}

export const EDITOR = {
  screens: {
    editor: {
      load: async () => (await import('./editor-screen')).EditorScreen,
      preload: true,
      manualPage: 'building.md',
      title: { stores: [useEditor], text: () => titleOf(sceneNow().view.scenario) },
      zoom: { by: (factor) => zoomAt(editorCamera, factor), toFit: () => showEverything() },
    },
  },
  commands: {
    file: FILE_COMMANDS,
    edit: editing([
      ...EDIT_COMMANDS,
      ...SELECTION_COMMANDS,
      ...ARRANGE_COMMANDS,
      ...TOOL_COMMANDS,
      ...FORMATION_COMMANDS,
      ...HAND_COMMANDS,
    ]),
    view: editing([...PANEL_COMMANDS, ...LOGIC_COMMANDS, ...TEMPLATE_COMMANDS]),
  },
  start() {
    connectEditor();
    keepAutosaving();
  },
} satisfies Feature;
