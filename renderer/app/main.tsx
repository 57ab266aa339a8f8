import '../services/no-eval';
import '@fontsource-variable/inter/wght.css';
import '../ui/styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { attempt } from '../ui/notices';
import { listenForShortcuts } from '../services/commands/shortcuts';
import { startUp } from './start-up';
import { commitTypingOnPress } from '../ui/typing';
import { guardSecondPresses } from '../ui/second-press';
import { useApp } from '../services/app-store';
import { registerFeatures } from './features';

registerFeatures();
guardSecondPresses(() => useApp.getState().screen);
commitTypingOnPress();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
listenForShortcuts();
attempt(startUp);
