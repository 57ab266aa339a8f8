import type { ReactNode } from 'react';
import { useApp } from '../services/app-store';
import { HostLost } from './host-lost';
import { CurrentScreen } from './screens';
import { Busy } from '../ui/busy-sign';
import { NoticeList } from '../ui/notice-list';
import { useDialog } from '../ui/dialog';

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
  const dialog = useDialog((state) => state.dialog);

  return (
    <>
      {screen ? <CurrentScreen screen={screen} /> : <p className="empty fill">Loading mods…</p>}
      {dialog}
      <NoticeList>
        <HostLost />
      </NoticeList>
      <Reading />
      <Busy />
    </>
  );
}
