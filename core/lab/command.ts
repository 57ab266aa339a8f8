/** The command that plays a study again. */
import type { Call, Study, Terms } from './study';

const PLAIN_WORD = /^[\w./-][\w./:=+-]*$/;

/** Within single quotes neither shell expands anything. PowerShell takes curly quotes for straight ones. */
const ESCAPES: Record<Call['shell'], (word: string) => string> = {
  posix: (word) => word.replaceAll("'", "'\\''"),
  powershell: (word) => word.replace(/['‘’‚‛]/g, '$&$&'),
};

export function commandLine({ shell, words }: Call): string {
  return words.map((word) => (PLAIN_WORD.test(word) ? word : `'${ESCAPES[shell](word)}'`)).join(' ');
}

/** The options for a study's terms, but for its seeds. */
export function wordsFor({ swapSides, matchup, mirror, commanders = {}, sweep }: Terms): string[] {
  const points = (matchup ?? mirror)?.points;
  return [
    ...(matchup ? ['--matchup', matchup.ships.join()] : []),
    ...(mirror ? ['--mirror', mirror.rosters.join()] : []),
    ...(swapSides && !matchup && !mirror ? ['--swap-sides'] : []),
    ...(points === undefined ? [] : ['--points', `${points}`]),
    ...Object.entries(commanders).flatMap(([faction, level]) => ['--commander', `${faction}=${level}`]),
    ...(sweep ? ['--sweep', `${sweep.value}=${sweep.from}..${sweep.to}:${sweep.steps}`] : []),
  ];
}

export function seedWords(first: number, count: number): string[] {
  return ['--runs', `${count}`, ...(first === 1 ? [] : ['--first-seed', `${first}`])];
}

export interface Repeat {
  command: string;
  /** False when it also plays runs that the study lacks, because that was cancelled or merged with gaps. */
  isExact: boolean;
}

/** The seeds are read off the runs, so that merged parts give the command of the whole. */
export function repeatOf({ call, series }: Study): Repeat | undefined {
  const ends = series.flatMap(({ runs }) =>
    runs.length > 0 ? [runs[0].seed, runs[runs.length - 1].seed] : [],
  );
  if (!call || ends.length === 0) return undefined;
  const first = Math.min(...ends);
  const count = Math.max(...ends) - first + 1;
  return {
    command: commandLine({
      ...call,
      words: ['sandtable', 'balance', ...call.words, ...seedWords(first, count)],
    }),
    isExact: series.every(({ runs }) => runs.length === count),
  };
}

/** The words that lead up to the command. */
export function describeRepeat({ isExact }: Repeat): string {
  return isExact ? 'To repeat it:' : 'To play these runs and those missing among them:';
}
