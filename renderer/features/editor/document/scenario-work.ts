import { titleOf } from '../../../../core/scenario/elements/scenario';
import { printAsUtf8 } from '../../../../core/xml/edit';
import { isUnsaved, sceneNow, useEditor } from '../store';
import type { Work } from '../../../services/unsaved';
import { fileNameOf } from '../../../services/files/paths';
import { saveScenario, scenarioFile } from './save';

/** The scenario in the editor. */
export const SCENARIO_WORK: Work = {
  screen: 'editor',
  stores: [useEditor],
  isUnsaved: () => isUnsaved(useEditor.getState()),
  name: () => titleOf(sceneNow().view.scenario),
  save: saveScenario,
  files: () => [{ name: fileNameOf(scenarioFile()), text: printAsUtf8(useEditor.getState().document) }],
};
