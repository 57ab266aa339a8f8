/** A function that works its answer out once for each name or object. The objects must never change. */
export function memoize<Key extends object | string, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const byName = new Map<Key, Value>();
  const byObject = new WeakMap<object, Value>() as Map<Key, Value>;
  return (key) => {
    const known = typeof key === 'string' ? byName : byObject;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make(key)));
    return value;
  };
}
