const dist = 'node_modules/carom/web/dist';
globalThis.importScripts(`${dist}/carom.js`, `${dist}/levels.js`, 'measure.js', 'classic.js');
