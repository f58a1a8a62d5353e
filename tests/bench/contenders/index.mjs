// Each contender is a module that exports a function for each job that it can do. Given the scene, that
// returns { frame(input, out) }. Each library is used in the fastest way that was found for it.
export const CONTENDERS = {
  carom: { label: 'Carom' },
  'carom-plain': { label: 'Carom, plain API' },
  rapier: { label: 'Rapier SIMD', packages: ['@dimforge/rapier2d-simd-compat'] },
  box2d: { label: 'Box2D v3', packages: ['box2d3-wasm'] },
  flatbush: { label: 'flatbush + SAT.js', packages: ['flatbush', 'sat'] },
  'box-intersect': { label: 'box-intersect + SAT.js', packages: ['box-intersect'], needsNode: true },
  check2d: { label: 'check2d', packages: ['check2d'] },
  matter: { label: 'Matter', packages: ['matter-js'] },
  phaser: { label: 'Phaser Arcade', packages: ['phaser'] },
  bump: { label: 'bump', packages: ['bump-ts'] },
  sat: { label: 'SAT.js' },
};

export const isPeer = (name) => !name.startsWith('carom');
