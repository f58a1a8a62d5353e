import { PixelImage, Shape } from 'carom';

/**
 * A shape scaled about its origin, by a different factor along each axis. It is exact: a circle becomes a true
 * ellipse. A negative factor mirrors it.
 */
export declare function stretch(shape: Shape, scaleX: number, scaleY: number): Shape;
export interface SvgPathOptions {
	/** How far the straight pieces may stray from a curve, in the path's units. @default 0.1 */
	tolerance?: number;
	/** SVG's `fill-rule`, which says what is inside where the path crosses or encloses itself. @default 'nonzero' */
	fill?: "nonzero" | "evenodd";
}
/**
 * What a browser fills for the `d` of an SVG path: a polygon, or a compound if there are several parts.
 *
 * @example
 * const heart = svgPath('M0 4A2 2 0 0 1 4 2A2 2 0 0 1 8 4L4 9z');
 */
export declare function svgPath(d: string, settings?: SvgPathOptions): Shape;
export interface TraceOptions {
	/** The least alpha that is opaque, from 0 to 255. @default 128 */
	threshold?: number;
	/** How far the outline may stray from the edges of the pixels. 0 follows every step. @default 1 */
	tolerance?: number;
}
/**
 * The outline of an image's opaque pixels, with slopes in place of their steps: a polygon, or a compound if there
 * are several parts. The image's top left corner is the origin.
 */
export declare function trace(image: PixelImage, settings?: TraceOptions): Shape;

export {};
