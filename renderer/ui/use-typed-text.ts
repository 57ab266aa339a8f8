import { useLayoutEffect, useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { notify } from './notices';
import { commitTyping, useTyping, type Typing } from './typing';

interface TypedTextOptions {
  /** What is written. */
  text: string;
  /** Writes new text, or returns why not. It must name its subject itself, and not ask what is selected. */
  commit: (text: string) => string | undefined;
  /** Names what is edited, where one component shows several things in turn. A React key does as well. */
  subject?: string;
  /** Whether the text is also written after each pause, for a document that saves itself. */
  isLive?: boolean;
}

type TextBox = HTMLInputElement | HTMLTextAreaElement;

interface TextBoxProps {
  value: string;
  'data-commits': true;
  onChange: (event: ChangeEvent<TextBox>) => void;
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent<TextBox>) => void;
}

/** Text that is not written, and why not if it was refused. */
interface Shown {
  typed?: string;
  error?: string;
}

const PAUSE_MILLISECONDS = 700;

/** The life of one field's text, from the first key until it is committed or dropped. */
class TypedText implements Typing {
  element: Element = document.body;
  private shown: Shown = {};
  /** What a live field had before it wrote anything, and what it wrote last. */
  private written?: { before: string; last: string };
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    private options: TypedTextOptions,
    private readonly onShow: (shown: Shown) => void,
  ) {}

  follow(options: TypedTextOptions): void {
    const isRewritten = options.text !== this.options.text;
    this.options = options;
    if (isRewritten && this.shown.error) this.end({});
  }

  type(element: Element, typed: string): void {
    if (useTyping.getState().typing !== this) commitTyping();
    this.element = element;
    this.show({ typed });
    useTyping.setState({ typing: this, isChanged: this.change() !== undefined });
    clearTimeout(this.pause);
    if (this.options.isLive) this.pause = setTimeout(() => this.writeLive(), PAUSE_MILLISECONDS);
  }

  apply(): void {
    const change = this.change();
    if (change !== undefined) this.options.commit(change);
  }

  commit(): void {
    if (useTyping.getState().typing !== this) return;
    const typed = this.change();
    // The edit may itself ask for the typing to be committed.
    this.end({});
    const error = typed === undefined ? undefined : this.options.commit(typed);
    if (error) this.show({ typed, error });
  }

  revert(): void {
    const { written } = this;
    this.end({});
    if (written) this.options.commit(written.before);
  }

  /** The field is going, or is about to show something else. */
  leave(): void {
    this.commit();
    const { typed = '', error } = this.shown;
    if (error) notify(`“${typed}” was not taken: ${error}`);
    this.end({});
  }

  private change(): string | undefined {
    const { typed } = this.shown;
    return typed === (this.written?.last ?? this.options.text) ? undefined : typed;
  }

  private writeLive(): void {
    const [last, before] = [this.change(), this.written?.before ?? this.options.text];
    if (last === undefined || this.options.commit(last)) return;
    this.written = { before, last };
    useTyping.setState({ isChanged: false });
  }

  private end(shown: Shown): void {
    clearTimeout(this.pause);
    this.written = undefined;
    this.show(shown);
    if (useTyping.getState().typing === this) useTyping.setState({ typing: undefined, isChanged: false });
  }

  private show(shown: Shown): void {
    this.shown = shown;
    this.onShow(shown);
  }
}

/**
 * Makes a text box edit something. The text is committed by Enter, and before the focus, the subject or the
 * screen changes or a command runs. Escape drops it. Text that is refused stays, with the reason in `error`.
 */
export function useTypedText(options: TypedTextOptions): { box: TextBoxProps; error?: string } {
  const [{ typed, error }, setShown] = useState<Shown>({});
  const [field] = useState(() => new TypedText(options, setShown));
  // React cleans up before it runs any effect, so the text goes to the subject that it was typed for.
  useLayoutEffect(() => () => field.leave(), [field, options.subject]);
  useLayoutEffect(() => field.follow(options));

  const onKeyDown = (event: KeyboardEvent<TextBox>): void => {
    const { key, currentTarget: box, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'Enter' && box instanceof HTMLInputElement) field.commit();
    if (key !== 'Escape') return;
    // The key is used up here, or it would go on to clear the selection.
    event.preventDefault();
    field.revert();
    box.blur();
    box.parentElement?.closest<HTMLElement>('[tabindex]')?.focus();
  };
  return {
    error,
    box: {
      value: typed ?? options.text,
      'data-commits': true,
      onChange: ({ target }) => field.type(target, target.value),
      onBlur: () => field.commit(),
      onKeyDown,
    },
  };
}
