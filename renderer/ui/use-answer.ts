import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from './notices';

/** The answer to a question, or why there is none. It is asked again when `version` changes, and the last answer stays meanwhile. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  version: unknown,
): { answer?: Answer; error?: string } {
  const [last, setLast] = useState<{ answer?: Answer; error?: string }>({});
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    askNow().then(
      (answer) => isWanted && setLast({ answer }),
      (cause: unknown) => isWanted && setLast({ error: messageOf(cause) }),
    );
    return () => void (isWanted = false);
  }, [version]);
  return last;
}
