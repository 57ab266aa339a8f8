/** The way on the screen that each arrow key points. */
export const ARROWS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether a key was pressed inside an element that matches a selector. */
export function comesFrom({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
