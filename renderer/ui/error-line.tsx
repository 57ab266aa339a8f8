import type { ReactNode } from 'react';

/** Why what the user has just tried was refused. Nothing while there is no text. */
export function ErrorLine({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p className="error-text" role="alert">
        {text}
      </p>
    )
  );
}
