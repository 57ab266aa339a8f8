import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismiss, useApp } from './app-store';
import { HostLost } from './files/host-lost';
import { CurrentScreen } from './screens';
import { Busy } from './ui/busy-sign';
import { IconButton } from './ui/icon-button';

function Notices(): ReactNode {
  const notices = useApp((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      <HostLost />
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
      {screen ? <CurrentScreen screen={screen} /> : <p className="empty fill">Loading mods…</p>}
      {dialog}
      <Notices />
      <Reading />
      <Busy />
    </>
  );
}
