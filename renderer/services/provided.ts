/** A service that one feature implements in its `start()`, so that the others can use it without importing it. */
export function provided<Service>(name: string): { provide(service: Service): void; get(): Service } {
  let current: Service | undefined;
  return {
    provide: (service) => void (current = service),
    get() {
      if (!current) throw new Error(`No feature has provided ${name}.`);
      return current;
    },
  };
}
