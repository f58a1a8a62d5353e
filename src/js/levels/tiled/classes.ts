// Tiled's custom properties, and the defaults that a project gives to classes.
import { show } from '../../base/errors';
import { checkNesting, isRecord } from '../errors';
import { Fields, toFlag, toNumber } from '../fields';
import { inherit, makeProperties } from '../properties';
import type { Label, Properties, PropertyValue } from '../types';

/** Objects and tiles call their class `type`, except in Tiled 1.9. */
export const classOf = (owner: Fields): string => owner.text('class') || owner.text('type');

export class Classes {
  private readonly definitions: Map<string, Fields>;
  private readonly defaults = new Map<string, Properties>();

  constructor(project?: Fields) {
    this.definitions = new Map(project?.records('propertyTypes').map((type) => [type.text('name'), type]));
  }

  /** `sources` are the thing's own properties, then those that it inherits. */
  label(name: string, className: string, ...sources: (Properties | undefined)[]): Label {
    return {
      name,
      class: className,
      tags: [],
      properties: inherit(...sources, this.defaultsOf(className, 0)),
    };
  }

  /** The properties that are set on `owner` itself. */
  properties(owner: Fields, depth = 0): Properties {
    const { properties } = owner.values;
    if (!isRecord(properties)) return this.list(owner.records('properties'), depth);
    // JSON before 1.2.
    const types = owner.record('propertytypes').values;
    const entries = Object.entries(properties).map(([name, value]) => ({ name, value, type: types[name] }));
    return this.list(
      entries.map((entry) => new Fields(entry, owner.where)),
      depth,
    );
  }

  private list(properties: readonly Fields[], depth: number): Properties {
    return makeProperties(
      properties.map((property) => [property.text('name'), this.value(property, depth + 1)]),
    );
  }

  private value(property: Fields, depth: number): PropertyValue {
    checkNesting(property.where, depth);
    const { value = null, type } = property.values;
    if (Array.isArray(value)) {
      const asItem = (item: unknown) => (isRecord(item) && 'value' in item ? item : { value: item });
      return value.map((item) => this.value(new Fields(asItem(item), property.where), depth + 1));
    }
    if (type === 'class' || isRecord(value)) {
      const members = isRecord(value) ? new Fields({ properties: value }, property.where) : property;
      const className = property.text('propertytype') || property.text('propertyType');
      return inherit(this.properties(members, depth), this.defaultsOf(className, depth));
    }
    // A value that does not fit its type stays as it was written.
    if (type === 'bool') return toFlag(value) ?? (value as PropertyValue);
    const number = type === 'int' || type === 'float' || type === 'object' ? toNumber(value) : NaN;
    return Number.isNaN(number) ? (value as PropertyValue) : number;
  }

  private defaultsOf(className: string, depth: number): Properties | undefined {
    const definition = this.definitions.get(className);
    if (definition && !this.defaults.has(className)) {
      const members = definition.at(`class ${show(className)}`).records('members');
      this.defaults.set(className, this.list(members, depth));
    }
    return this.defaults.get(className);
  }
}
