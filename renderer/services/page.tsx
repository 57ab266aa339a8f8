import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { show, useApp, type Screen } from './app-store';
import { paintBackdrop } from '../canvas/backdrop';
import { CommandButton } from './commands/command-button';
import { TopBar } from './commands/top-bar';

function paint(canvas: HTMLCanvasElement | null): void {
  const context = canvas?.getContext('2d');
  if (canvas && context)
    paintBackdrop(context, { x: 2500, y: 2500, zoom: 0.2, width: canvas.width, height: canvas.height });
}

/** A screen of text and cards, over the table's backdrop. */
export function ScreenPage({
  title,
  lead,
  back,
  isWide,
  children,
}: {
  title: string;
  lead?: ReactNode;
  /** Where Back leads, if not to the start screen. */
  back?: Screen;
  isWide?: boolean;
  children: ReactNode;
}): ReactNode {
  const isStart = useApp((state) => state.screen === 'start');
  return (
    <div className="screen">
      <TopBar>
        {!isStart && (
          <>
            <span className="divider" />
            {back ? (
              <button className="quiet" onClick={() => show(back)}>
                <ArrowLeft /> Back
              </button>
            ) : (
              <CommandButton id="start-screen" className="quiet">
                <ArrowLeft /> Back
              </CommandButton>
            )}
          </>
        )}
      </TopBar>
      <main className="page grow">
        <canvas
          className="page-backdrop"
          ref={paint}
          width={screen.width}
          height={screen.height}
          aria-hidden
        />
        <div className={isWide ? 'page-content wide' : 'page-content'}>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
          {children}
        </div>
      </main>
    </div>
  );
}
