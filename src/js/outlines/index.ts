export { stretch } from './stretch';
export { svgPath, type SvgPathOptions } from './svg-path';
export { trace, type TraceOptions } from './trace';
