import { counted } from '../../../core/counted';
import { fullMessage, isMisreading, type Problem } from '../../../core/xml/diagnostic';
import { useApp } from '../../services/app-store';
import { fileNameOf } from '../../services/files/paths';
import { choose } from '../../ui/choose';
import { useEditor } from './store';

/** What the user has already played with, in this window. */
const accepted = new Set<string>();

/** Asks before a battle is played with a number, in the scenario or a mod, that may not be what its author meant. */
export async function acceptsMisreadings(findings: readonly Problem[]): Promise<boolean> {
  const inMods = useApp.getState().library.diagnostics.filter(isMisreading);
  const told = [
    ...findings.filter(isMisreading).map((finding) => `In this scenario, ${fullMessage(finding)}.`),
    ...inMods.map((each) => `In ${fileNameOf(each.file)}, line ${each.line}, ${fullMessage(each)}.`),
  ].filter((text) => !accepted.has(text));
  if (told.length === 0) return true;
  const more = told.length > 1 ? ` Problems lists ${counted(told.length - 1, 'other')}.` : '';
  const answer = await choose('Is this number right?', told[0] + more, {
    show: 'Show in Problems',
    play: 'Play anyway',
  });
  if (answer === 'play') for (const text of told) accepted.add(text);
  if (answer === 'show') useEditor.setState({ panel: 'problems' });
  return answer === 'play';
}
