/** A store, as far as those need it who only want to know when it changes. */
export interface Watched {
  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

/** Listens to several stores. Returns the function that stops. */
export function watchAll(stores: Iterable<Watched>, listener: () => void): () => void {
  const stops = [...new Set(stores)].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
