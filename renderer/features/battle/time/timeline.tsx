import { Slider } from 'radix-ui';
import { useEffect, useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import type { Mark } from '../../../../core/replay/marks';
import { clock } from '../../../../core/report/summary/summary';
import { TICKS_PER_SECOND, ticksIn } from '../../../../core/sim/clock';
import { attempt } from '../../../ui/notices';
import { CommandButton } from '../../../services/commands/command-button';
import { shownBattle, useBattle } from '../../../services/battle/shown';

/** A young battle fills only part of the bar, and an older one grows it by the half minute, so that marks hold still. */
const GROWTH = ticksIn(30);
const MOST_MARKS = 120;
/** A click on a mark goes to a little before it, to see it coming. */
const RUN_UP = ticksIn(3);

/** Of the marks of one kind and faction that would overlap, the first stands for all. */
function thinned(marks: readonly Mark[], span: number): Mark[] {
  const kept = new Map<string, Mark>();
  for (const mark of marks) {
    const key = `${Math.floor((mark.tick / span) * MOST_MARKS)} ${mark.kind} ${mark.faction}`;
    const first = kept.get(key);
    kept.set(key, first ? { ...first, count: first.count + mark.count } : mark);
  }
  return [...kept.values()];
}

function Marks({ start, span }: { start: number; span: number }): ReactNode {
  const colors = useBattle((state) => state.battleView?.colors);
  const age = useBattle(
    ({ battleView, summary }) => `${Math.floor((battleView?.frame.end ?? 0) / TICKS_PER_SECOND)} ${!summary}`,
  );
  const [marks, setMarks] = useState<Mark[]>([]);
  useEffect(
    () => attempt(async () => setMarks((await shownBattle()?.simulation.marks()) ?? [])),
    [age, colors],
  );
  const shown = useMemo(() => thinned(marks, span), [marks, span]);
  return shown.map(({ tick, kind, faction, text, count }) => {
    const label = `${clock(tick / TICKS_PER_SECOND)} ${text}${count > 1 ? `, and ${count - 1} more` : ''}`;
    return (
      <button
        key={`${tick} ${kind} ${faction}`}
        className={`mark ${kind}`}
        style={{ left: `${((tick - start) / span) * 100}%`, color: colors?.[faction] }}
        title={label}
        aria-label={label}
        tabIndex={-1}
        onClick={() => attempt(() => shownBattle()?.seek(tick - RUN_UP))}
      />
    );
  });
}

function Scrubber({ start, span }: { start: number; span: number }): ReactNode {
  const tick = useBattle((state) => state.battleView?.frame.tick ?? 0);
  const end = useBattle((state) => state.battleView?.frame.end ?? 0);
  const [held, setHeld] = useState<number>();
  const wasPaused = useRef(false);
  const grab = (): void => {
    wasPaused.current = useBattle.getState().paused;
    useBattle.setState({ paused: true });
    setHeld(tick);
  };
  const release = ({ currentTarget }: PointerEvent<HTMLElement>): void => {
    if (held === undefined) return;
    useBattle.setState({ paused: wasPaused.current });
    setHeld(undefined);
    // The arrow keys would otherwise go on scrubbing, when they are meant for the ship.
    currentTarget.querySelector<HTMLElement>(':focus')?.blur();
  };
  return (
    <Slider.Root
      className="scrubber"
      min={start}
      max={start + span}
      step={held === undefined ? TICKS_PER_SECOND : 1}
      value={[held ?? tick]}
      onPointerDown={grab}
      onLostPointerCapture={release}
      onValueChange={([wanted]) => {
        setHeld((before) => (before === undefined ? before : Math.min(wanted, end)));
        attempt(() => shownBattle()?.seek(wanted));
      }}
    >
      <Slider.Track className="track">
        <span className="recorded" style={{ width: `${((end - start) / span) * 100}%` }} />
        <Slider.Range className="played" />
      </Slider.Track>
      <Slider.Thumb
        className="thumb"
        aria-label="Battle time"
        aria-valuetext={clock(tick / TICKS_PER_SECOND)}
      />
    </Slider.Root>
  );
}

/** The battle's past as a bar to scrub along, with marks for kills, triggers and objectives. */
export function Timeline(): ReactNode {
  const { battleView } = useBattle();
  if (!battleView) return null;
  const { start, end, tick, isEnded } = battleView.frame;
  const span = Math.max(1, isEnded ? end - start : (Math.floor((end - start) / GROWTH) + 1) * GROWTH);
  return (
    <section className="timeline" aria-label="Timeline">
      <CommandButton id="skip-back" />
      <CommandButton id="skip-ahead" />
      <div className="bar grow">
        <Marks start={start} span={span} />
        <Scrubber start={start} span={span} />
      </div>
      <span className="faint">{clock(end / TICKS_PER_SECOND)}</span>
      <CommandButton id="take-over" className={tick < end ? 'primary' : 'quiet'}>
        Take over
      </CommandButton>
      <CommandButton id="quick-save" repeats={false} />
      <CommandButton id="saved-battles" repeats={false} />
    </section>
  );
}
