export { loadLDtk } from './ldtk/project.js';
export { loadTiled } from './tiled/load.js';
export type * from './types.js';
