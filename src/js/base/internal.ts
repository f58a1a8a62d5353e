// Keys of the members that only the package's other entries use. Each bundle has its own copy of this file.

/** Of a `World`: throws if so many more bodies, using these layers, would pass one of its limits. */
export const CHECK_ROOM = Symbol.for('carom.checkRoom');
