import * as carom from 'carom';
import * as levels from 'carom/levels';
import * as outlines from 'carom/outlines';
import './measure.js';

globalThis.measure(carom, levels, outlines);
