/** What the rest of the app reaches once the refit screen's code has been fetched. */
import './refit.css';

export { RefitScreen } from './refit-screen';
export { saveFit, saveFitAs } from './saving';
export { redo, undo } from './store';
export { fight, openRefit, startRefit } from './visit';
