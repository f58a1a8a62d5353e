// The small records that all parts of an LDtk file have.
import { toNumber, type Fields } from '../fields';
import { makeProperties } from '../properties';
import type { Label, PropertyValue } from '../types';

export function makeLabel(name: string, more?: Partial<Label>): Label {
  return { name, class: '', tags: [], properties: makeProperties([]), ...more };
}

export function readFields(owner: Fields): Label['properties'] {
  return makeProperties(
    owner
      .records('fieldInstances')
      .map((field) => [field.text('__identifier'), (field.values.__value ?? null) as PropertyValue]),
  );
}

export function byKey(records: readonly Fields[], key: string): Map<string, Fields> {
  return new Map(records.map((record) => [record.text(key), record]));
}

export function readPair(fields: Fields, key: string, fallback?: number[]): number[] {
  const pair = fields.has(key) ? fields.array(key).map(toNumber) : fallback;
  return pair?.length === 2 && pair.every(Number.isFinite) ? pair : fields.refuse(key, 'two numbers');
}
