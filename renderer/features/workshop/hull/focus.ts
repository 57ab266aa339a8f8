let hadFocus = false;

/** The drawing is gone for a moment while a patch is opened. The keys go on working afterwards. */
export function keepFocus(frame: HTMLDivElement): () => void {
  if (hadFocus && document.activeElement === document.body)
    frame.querySelector<HTMLElement>('.table')?.focus();
  return () => void (hadFocus = frame.contains(document.activeElement));
}
