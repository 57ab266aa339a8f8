/** Returns a function that starts each piece of work once the one before has ended, however that went. */
export function takingTurns(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = latest.then(work);
    latest = result.catch(() => undefined);
    return result;
  };
}
