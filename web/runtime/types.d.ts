// What a scene is given and what it gives back. docs/playground.md is the guide.
import type { Body, Placeable, World } from 'carom';

export interface NumberParam {
  value: number;
  label?: string;
  /** With both `min` and `max` the page shows a slider; otherwise only a number field. */
  min?: number;
  max?: number;
  step?: number;
  /** What a link or the number field may give, where that is more than the slider shows. */
  limits?: readonly [number, number];
  integer?: boolean;
  /** Shown beside the number. In a link, an angle in 'radians' may be out of range by whole turns. */
  unit?: string;
  /** A change reaches the running scene through `params`. Without this it restarts the scene. */
  live?: boolean;
}

export interface ChoiceParam {
  value: string;
  choices: readonly string[];
  label?: string;
  live?: boolean;
}

export interface SwitchParam {
  value: boolean;
  label?: string;
  live?: boolean;
}

/** A text that is chosen from one of the game's `lists`. */
export interface TextParam {
  value: string;
  listed: true;
  label?: string;
  live?: boolean;
}

/** With `listed`, its control is one of the game's `lists`. */
export type Param = (NumberParam | ChoiceParam | SwitchParam | TextParam) & { listed?: true };
export type Params = Record<string, Param>;
export type Value = number | string | boolean;
export type Values = Record<string, Value>;

export type ValuesOf<P extends Params> = {
  readonly [Name in keyof P]: P[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : P[Name]['value'] extends number
      ? number
      : P[Name]['value'] extends boolean
        ? boolean
        : P[Name]['value'] extends string
          ? string
          : Value;
};

export interface SceneFile {
  /** With the folders that it came in, parted by slashes. */
  name: string;
  bytes: Uint8Array;
}

export interface Setup<P extends Params = Params> {
  params: ValuesOf<P>;
  /** What the user dropped or chose; empty at first. */
  files: readonly SceneFile[];
  /** A source of numbers in 0…1 (1 excluded) that depends only on `seed`. */
  seeded: (seed: number) => () => number;
  /** Runs `work`, and the page shows its time for a frame. The scene never sees a clock. */
  timed: <T>(label: string, work: () => T) => T;
}

export interface Pointer {
  /** In canvas coordinates: 0…400, or beyond after a drag past the edge. It starts at the centre. */
  readonly x: number;
  readonly y: number;
  /** Where the last press began. */
  readonly startX: number;
  readonly startY: number;
  readonly down: boolean;
  /** True for one frame each. Even the quickest click is `down` for a frame, then `released`. */
  readonly pressed: boolean;
  readonly released: boolean;
  /** False until the user first points at the canvas in this run. */
  readonly used: boolean;
  /** Whether it is on the canvas now. A finger stays where it was lifted. */
  readonly over: boolean;
}

/** Keys are 'left', 'right', 'up', 'down', 'space', 'enter', 'shift', 'a' to 'z' and '0' to '9'. Others are errors. */
export interface Input {
  /** How many updates came before this one. */
  readonly frame: number;
  /** The arrow keys as -1, 0 or 1 on each axis. */
  readonly x: number;
  readonly y: number;
  readonly pointer: Pointer;
  /** A tap shorter than a frame counts as held for one frame. */
  held(key: string): boolean;
  /** True in the one frame after the key went down. */
  pressed(key: string): boolean;
  /**
   * Lets the pointer drag one of `things` by setting its x and y, and returns that one. A thing with a
   * shape is grabbed by its shape, any other near its position; earlier ones win. Call it once a frame.
   */
  drag<T extends { x: number; y: number }>(things: readonly T[]): T | undefined;
  /**
   * Lets the pointer grab and throw the dynamic bodies of `world`, by a drag joint, and returns the one
   * that it holds. Call it once a frame, before the step.
   */
  grab(world: World, options?: GrabOptions): Body | undefined;
}

export interface GrabOptions {
  /** The one that the world is drawn with. */
  camera?: Camera;
  /** What `step` is given each frame; 1 / 60 by default. */
  dt?: number;
  /** Which bodies may be grabbed; all by default. */
  only?: (body: Body) => boolean;
}

/** The named colours follow the light or dark theme. */
export type Colour =
  'paper' | 'faint' | 'grey' | 'ink' | 'blue' | 'red' | 'green' | 'amber' | 'violet' | 'teal' | `#${string}`;

export interface Paint {
  fill?: Colour;
  stroke?: Colour;
  /** Of the stroke, in canvas pixels whatever the camera's zoom; 1.5 by default. */
  width?: number;
  /** The length of each dash and gap. */
  dash?: number;
  /** The opacity of both fill and stroke, 0…1. */
  alpha?: number;
  /** Multiplies `alpha` for the fill alone. */
  fillAlpha?: number;
}

/** A bare colour means an outline with a light wash inside. */
export type Style = Colour | Paint;

export interface TextStyle {
  colour?: Colour;
  /** In canvas pixels; 13 by default. */
  size?: number;
  align?: 'left' | 'centre' | 'right';
  bold?: boolean;
  mono?: boolean;
  alpha?: number;
}

export interface DotStyle {
  /** Half the width: one for all, or one for each. */
  radius: number | ArrayLike<number>;
  square?: boolean;
  colours: readonly Colour[];
  /** For each dot, its place in `colours`; 0 by default. Later colours are drawn on top. */
  colourOf?: ArrayLike<number>;
  alpha?: number;
}

export type Points = ArrayLike<number> | readonly { x: number; y: number }[];

export interface Camera {
  /** The point shown at the centre of the canvas. */
  x: number;
  y: number;
  zoom?: number;
}

export interface Pen {
  /** Any placed shape or body, exactly as Carom sees it. */
  shape(placed: Placeable, style?: Style): void;
  /** Every body. `styleOf` may return null to leave one out. */
  world(world: World, styleOf?: (body: Body) => Style | null): void;
  circle(x: number, y: number, radius: number, style?: Style): void;
  rect(left: number, top: number, width: number, height: number, style?: Style): void;
  polygon(points: Points, style?: Style): void;
  path(points: Points, style?: Style): void;
  line(x1: number, y1: number, x2: number, y2: number, style?: Style): void;
  arrow(x1: number, y1: number, x2: number, y2: number, style?: Style): void;
  /** A knob that looks as if it can be dragged. */
  handle(x: number, y: number, colour?: Colour): void;
  /** One line, with `y` at its middle. */
  text(text: string, x: number, y: number, style?: Colour | TextStyle): void;
  /** Tens of thousands of small discs or squares, from flat x, y pairs. */
  dots(xy: ArrayLike<number>, style: DotStyle): void;
  /** The canvas's x and y axes, with numbers, along its top and left edges. */
  axes(): void;
  /** Covers the canvas and its grid. */
  background(colour: Colour): void;
  /** Applies to what is drawn next. With no camera, coordinates are the canvas's again. */
  camera(camera?: Camera): void;
}

/** By label. A boolean is a lamp, and `{ text, on }` a lamp with text beside it. */
export type Readouts = Record<string, Value | { text: string; on: boolean }>;

/** Choices that are known only once the scene runs. */
export interface List {
  /** The name of a `listed` parameter. */
  param: string;
  /** Tick boxes in place of a menu. */
  many?: boolean;
  /** Choosing an item gives the parameter that item's `value`. */
  items: readonly { text: string; on: boolean; value: string | number }[];
}

export interface Game {
  /** One fixed frame. Only this and `handlePointer` may change the game. */
  update(input: Input): void;
  /** Called before each update, and during a pause whenever the pointer acts. For drags that take no time. */
  handlePointer?(input: Input): void;
  /** Called any number of times between updates, and before the first. */
  draw(pen: Pen): void;
  /** Plain data, for `playground.state()`. */
  state?(): object;
  /** What the page shows beside the canvas; by default, the state. */
  readouts?(): Readouts;
  /** The controls of the `listed` parameters. */
  lists?(): readonly List[];
  /** The paths of files that it still needs, which the page asks for. */
  missing?: readonly string[];
  /** For the overlays, and `world` in the console. */
  world?: World;
  /** More names for the console. */
  expose?: Record<string, unknown>;
}

export interface Scene<P extends Params = Params> {
  title: string;
  /** A blank line starts a paragraph, and `backticks` mark code. */
  about?: string;
  /** Updates a second; 60 by default. */
  rate?: number;
  params?: P;
  /**
   * What each key does, by key name, 'arrows' or 'pointer'. The page makes the legend and the touch
   * buttons from it, and gives the keys other than arrows to a gamepad's buttons, in order.
   */
  controls?: Record<string, string>;
  /** The label of a file chooser. Choosing or dropping files restarts the scene with them. */
  files?: string;
  /**
   * The endings of the files that it reads, such as '.tmx'. It then takes folders too, and keeps earlier
   * files: new ones come first, in this order, unless they include one that is `missing`.
   */
  fileTypes?: readonly string[];
  setup(context: Setup<P>): Game | Promise<Game>;
}
