import { createContext, use, type ComponentProps, type ReactNode } from 'react';

/** Turns the manual to a place. */
export const Turning = createContext<(place: string) => void>(() => undefined);

/** It has no address, so that no kind of click can navigate or open a window. */
export function PlaceLink({ place, ...rest }: { place: string } & ComponentProps<'a'>): ReactNode {
  const turnTo = use(Turning);
  return (
    <a
      role="link"
      tabIndex={0}
      onClick={() => turnTo(place)}
      onKeyDown={({ key }) => key === 'Enter' && turnTo(place)}
      {...rest}
    />
  );
}
