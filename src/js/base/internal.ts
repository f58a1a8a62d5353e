// The members that only the package's other entries use. The published declarations leave them out.

// From the global registry, since each bundle has its own copy of this file.
export const CHECK_ROOM = Symbol.for('carom.checkRoom');
export const STRETCH = Symbol.for('carom.stretch');

export interface InternalWorld {
  /** Throws if so many more bodies, using these layers, would pass one of its limits. */
  [CHECK_ROOM](count: number, layers: readonly string[]): void;
}

export interface InternalShape<Shape> {
  /** The scales must have been checked. */
  [STRETCH](scaleX: number, scaleY: number): Shape;
}
