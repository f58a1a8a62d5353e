import * as carom from 'carom';
import * as levels from 'carom/levels';
import './measure.js';

globalThis.measure(carom, levels);
