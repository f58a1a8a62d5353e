const dist = 'node_modules/carom/web/dist';
globalThis.importScripts(
  `${dist}/carom.js`,
  `${dist}/levels.js`,
  `${dist}/outlines.js`,
  'measure.js',
  'classic.js',
);
