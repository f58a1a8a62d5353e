import * as carom from './node_modules/carom/web/dist/carom.mjs';
import * as levels from './node_modules/carom/web/dist/levels.mjs';
import * as outlines from './node_modules/carom/web/dist/outlines.mjs';
import './measure.js';

globalThis.measure(carom, levels, outlines);
