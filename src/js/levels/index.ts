export { loadLDtk } from './ldtk/project';
export { loadTiled } from './tiled/load';
export type * from './types';
