import type { Properties, PropertyValue } from './types';

/** The form in which names are compared. */
export const fold = (name: string): string => name.trim().toLowerCase();

export function findProperty(properties: Properties, name: string): PropertyValue | undefined {
  if (Object.hasOwn(properties, name)) return properties[name];
  const wanted = fold(name);
  const key = Object.keys(properties).find((key) => fold(key) === wanted);
  return key === undefined ? undefined : properties[key];
}

const IN_ANY_CASE: ProxyHandler<Properties> = {
  get(target, key) {
    const value = typeof key === 'string' ? findProperty(target, key) : undefined;
    return value === undefined ? Reflect.get(target, key) : value;
  },
  has: (target, key) => key in target || (typeof key === 'string' && findProperty(target, key) !== undefined),
};

export function makeProperties(entries: Iterable<readonly [string, PropertyValue]>): Properties {
  return new Proxy(Object.fromEntries(entries), IN_ANY_CASE);
}

/** Each name takes its value from the first of `sources` that has it. */
export function inherit(...sources: readonly (Properties | undefined)[]): Properties {
  const taken = new Set<string>();
  return makeProperties(
    sources.flatMap((source) => {
      const entries = Object.entries(source ?? {}).filter(([name]) => !taken.has(fold(name)));
      for (const [name] of entries) taken.add(fold(name));
      return entries;
    }),
  );
}
