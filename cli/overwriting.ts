import { realPath } from '../host/folders';
import { WrongCall } from './output';

type Paths = readonly (string | undefined)[];

/** What a command writes must overwrite neither what it reads nor its other outputs. */
export function assertApart(inputs: Paths, outputs: Paths): void {
  const [read, written] = [inputs, outputs].map((paths) =>
    paths.flatMap((path) => (path === undefined ? [] : realPath(path))),
  );
  const twice = written.find((path, i) => read.includes(path) || written.indexOf(path) < i);
  if (twice) throw new WrongCall(`${twice} is named twice, and would be overwritten`);
}
