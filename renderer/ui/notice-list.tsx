import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import { dismiss, useNotices } from './notices';
import { IconButton } from './icon-button';

const usePlace = create<{ place: HTMLElement | null }>(() => ({ place: null }));

function offer(place: HTMLElement | null): void {
  usePlace.setState({ place });
}

/** While a screen renders this, the notices stand there among its panels, and do not float over them. */
export function NoticePlace(): ReactNode {
  return <div className="notice-place" ref={offer} />;
}

/** The children come before the notices. */
export function NoticeList({ children }: { children: ReactNode }): ReactNode {
  const notices = useNotices((state) => state.notices);
  const place = usePlace((state) => state.place);
  const list = (
    <div className="notices" aria-live="polite">
      {children}
      {notices.map(({ id, text, isError }) => (
        <div key={id} className={isError ? 'notice error' : 'notice'} role={isError ? 'alert' : 'status'}>
          <span>{text}</span>
          {isError && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
  return place ? createPortal(list, place) : list;
}
