// The read-write properties of a joint, and where each lies in a carom_joint_settings.
import { number, object, options, positive, size, vector } from '../base/checks';
import { reject } from '../base/errors';
import { carom_joint_settings as settings } from '../wasm/layout';
import { type Field, flagAt, numberAt, fieldAt } from '../wasm/fields';
import { double, putDouble, putVec, readVec } from '../wasm/values';
import type { JointProperties, JointType, Motor, Spring } from './options';

export type Setting = keyof JointProperties;

/** A force is a mass times an acceleration, so it may be far above the limit of other numbers. */
function force(value: unknown, name: string): number {
  return typeof value === 'number' && value >= 0 ? value : reject(name, value, '0 or more');
}

/** A motor or a spring. It reads as null while the number at `switchOffset` is 0, and null zeroes all `offsets`. */
function pairAt<Pair>(
  fields: Record<keyof Pair, [field: Field, fallback?: number]>,
  switchOffset: number,
  offsets: number[],
): Field {
  const entries = Object.entries<[Field, number?]>(fields);
  return {
    read: (address) =>
      double(address + switchOffset)
        ? Object.freeze(Object.fromEntries(entries.map(([key, [field]]) => [key, field.read(address)])))
        : null,
    check(value, name) {
      if (value === null) return (address) => offsets.forEach((offset) => putDouble(address + offset, 0));
      const given = options(object(value as Record<string, unknown>, name), name, Object.keys(fields));
      const writers = entries.map(([key, [field, fallback]]) =>
        field.check(given[key] === undefined ? fallback : given[key], `${name}.${key}`),
      );
      return (address) => writers.forEach((write) => write(address));
    },
  };
}

const frequency = numberAt(settings.frequency, positive);
const dampingRatio = numberAt(settings.damping_ratio, size);
const maxForce = numberAt(settings.max_force, force);

export const FIELDS: Record<Setting, Field> = {
  collide: flagAt(settings.collide),
  breakForce: numberAt(settings.break_force, force),
  min: numberAt(settings.min, (value, name) => (value === -Infinity ? value : number(value, name))),
  max: numberAt(settings.max, (value, name) => (value === Infinity ? value : number(value, name))),
  motor: pairAt<Motor>(
    { speed: [numberAt(settings.motor_speed, number)], maxForce: [maxForce, Infinity] },
    settings.max_force,
    [settings.motor_speed, settings.max_force],
  ),
  spring: pairAt<Spring>({ frequency: [frequency], dampingRatio: [dampingRatio, 0] }, settings.frequency, [
    settings.frequency,
    settings.damping_ratio,
  ]),
  length: numberAt(settings.length, size),
  frequency,
  dampingRatio,
  target: fieldAt(settings.target, vector, readVec, putVec),
  maxForce,
};

const COMMON: Setting[] = ['collide', 'breakForce'];
const DRIVEN: Setting[] = [...COMMON, 'min', 'max', 'motor', 'spring'];

export const SETTINGS_OF: Record<JointType, Setting[]> = {
  hinge: DRIVEN,
  slider: DRIVEN,
  wheel: DRIVEN,
  weld: COMMON,
  rod: [...COMMON, 'length'],
  rope: [...COMMON, 'length'],
  spring: [...COMMON, 'length', 'frequency', 'dampingRatio'],
  drag: [...COMMON, 'target', 'maxForce'],
};

/** Throws if `min` is above `max`. The error blames the setting called `name`. */
export function checkLimits(address: number, name: string): void {
  const [min, max] = [double(address + settings.min), double(address + settings.max)];
  if (min <= max) return;
  if (name === 'max') reject(name, max, `at least min, which is ${min}`);
  reject('min', min, `at most max, which is ${max}`);
}
