import { Shape } from 'carom';
import { number } from '../base/checks';
import { reject } from '../base/errors';
import { STRETCH, type InternalShape } from '../base/internal';

function scale(value: unknown, name: string): number {
  return number(value, name) || reject(name, value, 'a number other than 0');
}

/**
 * A shape scaled about its origin, by a different factor along each axis. It is exact: a circle becomes a true
 * ellipse. A negative factor mirrors it.
 */
export function stretch(shape: Shape, scaleX: number, scaleY: number): Shape {
  if (!(shape instanceof Shape)) reject('shape', shape, 'a shape, such as box(10, 10)');
  return (shape as Shape & InternalShape<Shape>)[STRETCH](scale(scaleX, 'scaleX'), scale(scaleY, 'scaleY'));
}
