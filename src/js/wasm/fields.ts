// The read-write properties of worlds and joints, as fields of a C struct.
import { flag } from '../base/checks';
import { bool, double, putBool, putDouble } from './values';

/**
 * Each `address` is that of the struct. `check` gives a function that writes the value: writing waits until all values
 * have been read, since a getter on one could call the library and overwrite the scratch space.
 */
export interface Field<T = unknown> {
  read(address: number): T;
  check(value: unknown, name: string): (address: number) => void;
}

type Check<T> = (value: unknown, name: string) => T;

/** An object reads back frozen, since changing it would change nothing in the core. */
export function fieldAt<T>(
  offset: number,
  checked: Check<T>,
  read: (address: number) => T,
  put: (address: number, value: T) => void,
): Field<T> {
  return {
    read: (address) => Object.freeze(read(address + offset)),
    check(value, name) {
      const given = checked(value, name);
      return (address) => put(address + offset, given);
    },
  };
}

export const numberAt = (offset: number, checked: Check<number>) =>
  fieldAt(offset, checked, double, putDouble);
export const flagAt = (offset: number) => fieldAt(offset, flag, bool, putBool);
