/** How any feature asks for a battle on the battle screen. */
import { earnedBy } from '../../../core/report/summary/medals';
import { busyUntil } from '../../ui/busy';
import { attempt } from '../../ui/notices';
import { show, useApp, type Screen } from '../app-store';
import { keepVictory } from '../medals';
import { mayLeave } from '../unsaved';
import { startCountdown } from './countdown';
import { awaitDeployment, isDeploying } from './deployment';
import { RunningBattle, type BattleCaller } from './running-battle';
import { give, screenSlot, shownBattle } from './shown';
import { bestToFly } from './view/best-to-fly';
import type { BattleSource } from './worker/simulation';

/** A rematch or a quick load answers to the same request: its caller hears of each end, and of one leaving. */
export interface BattleRequest extends BattleCaller {
  /** Whether its scenario is the one in the editor. */
  fromEditor?: boolean;
  /** The screen to which it returns. By default it is `whenceNow()`. */
  whence?: Screen;
  /** It opens paused before its first tick, with the debugger shown. */
  debug?: boolean;
  /** It starts at once with nobody in command, as a run without the app does. */
  skipsDeployment?: boolean;
  /** It is a quick fight. */
  countsDown?: boolean;
}

const blankRequest = (): BattleRequest => ({});

/** What the battle on the screen was asked for with. */
export function shownRequest(): BattleRequest {
  return shownBattle()?.part(blankRequest) ?? {};
}

/** The screen from which a battle that starts now has come. One that follows another came the same way. */
export function whenceNow(): Screen | undefined {
  const { screen } = useApp.getState();
  return screen === 'battle' ? shownRequest().whence : screen;
}

/** The debugger stays as the user had it, and its breakpoints stay for as long as the same scenario is played. */
function carryDebugger(from: RunningBattle, to: RunningBattle): void {
  const { title, debugging } = from.playback.getState();
  const { page, breakpoints, breaksOnAny } = from.debugger.getState();
  to.playback.setState({ debugging });
  to.debugger.setState({ page, ...(title === to.playback.getState().title && { breakpoints, breaksOnAny }) });
}

function keepMedal({ view: { frame, setup } }: RunningBattle): void {
  const { gallery, summary } = frame;
  const earned = summary && earnedBy(summary, setup.scenario);
  if (earned && gallery && !gallery.whyNoMedal) attempt(() => keepVictory(gallery.key, earned));
}

async function start(source: BattleSource, request: BattleRequest): Promise<RunningBattle> {
  const { onEnd, onLeave } = request;
  const battle = await busyUntil(
    'Starting the battle',
    RunningBattle.start(source, { onEnd, onLeave, whileSeeking: (seeking) => busyUntil('Seeking', seeking) }),
  );
  Object.assign(battle.part(blankRequest), request);
  battle.playback.subscribe(
    ({ summary }, before) => summary?.hash !== before.summary?.hash && keepMedal(battle),
  );
  if (screenSlot.last) carryDebugger(screenSlot.last, battle);
  if ('setup' in source && !request.skipsDeployment && !request.debug && isDeploying(battle.view))
    await awaitDeployment(battle, screenSlot.last);
  if (request.debug) battle.playback.setState({ paused: true, debugging: true });
  return battle;
}

/** Starts a battle, or resumes a saved one, which waits paused. If that fails, the screen stays as it was. */
export async function openBattle(source: BattleSource, request: BattleRequest = {}): Promise<void> {
  const battle = await start(source, { ...request, whence: request.whence ?? whenceNow() });
  closeBattle();
  screenSlot.put(battle);
  show('battle');
}

/** Puts a battle in the place of the one on the screen, for the same caller. */
export async function reopenBattle(source: BattleSource, changed?: BattleRequest): Promise<void> {
  screenSlot.put(await start(source, { ...shownRequest(), debug: false, ...changed }));
  show('battle');
}

/** Leaves the battle on the screen, and tells its caller so. */
export function closeBattle(): void {
  shownBattle()?.leave();
}

/** Whether the battle may be closed or replaced. The user is asked if it is neither over nor saved. */
export function mayLeaveBattle(): Promise<boolean> {
  return mayLeave('battle');
}

/** Pauses the battle on the screen, if there is one, until the function that it returns is called. */
export function holdBattle(): () => void {
  return shownBattle()?.hold() ?? (() => undefined);
}

/** Puts the player at the helm of the best ship to fly, if the battle on the screen has one. */
export function flyNow(): void {
  const view = shownBattle()?.view;
  const unit = view && bestToFly(view);
  if (!view || unit === undefined) return;
  const { player } = view.frame;
  if (player.unit !== unit || player.gun >= 0) give({ type: 'seat', seat: 'pilot', unit, gun: -1 });
}

/** Makes a quick fight of the battle on the screen: the player is at a helm, and has a countdown to choose another. */
export function flyAfterCountdown(): void {
  const battle = shownBattle();
  if (!battle) return;
  shownRequest().countsDown = true;
  flyNow();
  startCountdown(battle);
  battle.playback.setState({ paused: false });
}
