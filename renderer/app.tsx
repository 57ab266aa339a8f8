import { X } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { dismiss, useApp, type Screen } from './app-store';
import { BattleScreen } from './battle/battle-screen';
import { EditorScreen } from './editor/editor-screen';
import { ModsScreen } from './mods/mods-screen';
import { SkirmishScreen } from './skirmish/skirmish-screen';
import { Gallery } from './start/gallery';
import { StartScreen } from './start/start-screen';
import { Busy, BusySign } from './ui/busy-sign';
import { IconButton } from './ui/icon-button';

const WorkshopScreen = lazy(async () => ({
  default: (await import('./workshop/workshop-screen')).WorkshopScreen,
}));

const LabScreen = lazy(async () => ({ default: (await import('./lab/lab-screen')).LabScreen }));

const SCREENS: Record<Screen, ReactNode> = {
  start: <StartScreen />,
  gallery: <Gallery />,
  skirmish: <SkirmishScreen />,
  mods: <ModsScreen />,
  workshop: (
    <Suspense fallback={<BusySign label="Opening the workshop" />}>
      <WorkshopScreen />
    </Suspense>
  ),
  lab: (
    <Suspense fallback={<BusySign label="Opening the lab" />}>
      <LabScreen />
    </Suspense>
  ),
  editor: <EditorScreen />,
  battle: <BattleScreen />,
};

function Notices(): ReactNode {
  const notices = useApp((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ id, text, isError }) => (
        <div key={id} className={isError ? 'notice error' : 'notice'} role={isError ? 'alert' : 'status'}>
          <span>{text}</span>
          {isError && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
}

function Reading(): ReactNode {
  const progress = useApp((state) => state.progress);
  return (
    progress && (
      <label className="notice reading">
        Reading mods: {progress.done} of {progress.total} files
        <progress value={progress.done} max={progress.total} />
      </label>
    )
  );
}

export function App(): ReactNode {
  const screen = useApp((state) => state.screen);
  const dialog = useApp((state) => state.dialog);

  return (
    <>
      {screen ? SCREENS[screen] : <p className="empty fill">Loading mods…</p>}
      {dialog}
      <Notices />
      <Reading />
      <Busy />
    </>
  );
}
