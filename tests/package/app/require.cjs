require('./measure.js');

globalThis.measure(require('carom'), require('carom/levels'), require('carom/outlines'));
