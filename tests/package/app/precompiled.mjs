import * as carom from './node_modules/carom/web/dist/precompiled.mjs';
import './measure.js';

self.onmessage = ({ data: compiled }) => {
  carom.init(compiled);
  globalThis.measure(carom);
};
