export { loadLDtk } from './ldtk.js';
export { loadTiled } from './tiled/map.js';
export type * from './types.js';
