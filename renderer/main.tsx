import './no-eval';
import '@fontsource-variable/inter/wght.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/start.css';
import './styles/mods.css';
import './styles/editor.css';
import './styles/tools.css';
import './styles/battle.css';
import './styles/report.css';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { attempt } from './app-store';
import { listenForShortcuts } from './commands/shortcuts';
import { startUp } from './start-up';

createRoot(document.getElementById('app') as HTMLElement).render(<App />);
listenForShortcuts();
attempt(startUp);
