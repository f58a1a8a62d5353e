import * as carom from './node_modules/carom/web/dist/carom.mjs';
import * as levels from './node_modules/carom/web/dist/levels.mjs';
import './measure.js';

globalThis.measure(carom, levels);
