import { CaromError } from './carom-error';

export { CaromError };

/** What kind of mistake a {@link CaromError} reports. `carom/levels` adds codes of its own. */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'UNKNOWN_OPTION'
  | 'LIMIT'
  | 'OUT_OF_MEMORY'
  | 'SELF_CROSSING'
  | 'EMPTY_SHAPE'
  | 'OBSTACLE_ONLY'
  | 'WRONG_SHAPE'
  | 'STALE_BODY'
  | 'STALE_JOINT'
  | 'WRONG_WORLD'
  | 'BAD_PARENT'
  | 'BAD_SNAPSHOT'
  | 'SNAPSHOT_VERSION'
  | 'MISSING_SHAPE'
  | 'DISPOSED'
  | 'NESTED_STEP'
  | 'NOT_STARTED'
  | 'WASM_UNAVAILABLE'
  | (string & {});

/** Describes any value briefly, without calling its getters or `toString`. */
export function show(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Object(value) !== value) return String(value);
  if (isList(value)) return `an array of length ${value.length}`;
  return `an object with keys {${Object.keys(value as object)
    .slice(0, 6)
    .join(', ')}}`;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function reject(name: string, value: unknown, wanted: string, code = 'INVALID_ARGUMENT'): never {
  throw new CaromError(code, `${name} is ${show(value)}, but must be ${wanted}`);
}

/** For a value that lacks the private fields of a world, body or shape: a Proxy, or `this` in an unbound call. */
export function rejectProxy(value: unknown, name = 'this'): never {
  reject(name, value, 'the object itself; unwrap a Proxy, or bind the call');
}
