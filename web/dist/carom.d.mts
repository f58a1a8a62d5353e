declare const SHAPE_KIND_NAMES: readonly [
	"point",
	"circle",
	"box",
	"ellipse",
	"capsule",
	"rect",
	"segment",
	"chain",
	"polygon",
	"halfPlane",
	"region",
	"pixels",
	"compound",
	"tilemap"
];
declare const RESPONSE_NAMES: readonly [
	"slide",
	"stop",
	"bounce",
	"undo"
];
declare const FACING_NAMES: readonly [
	"up",
	"down",
	"left",
	"right"
];
/** The name of the function that made a shape. */
export type ShapeKind = (typeof SHAPE_KIND_NAMES)[number];
/**
 * An immutable shape, made by `box`, `circle`, `polygon` and the like. Any number of bodies, worlds and
 * queries may share one, and there is nothing to free.
 */
export declare class Shape {
	#private;
	/** The name of the function that made it. */
	readonly kind: ShapeKind;
}
/** A point or a direction, in pixels, with y down. */
export interface Vec {
	x: number;
	y: number;
}
/** An upright box. A side is infinite where there is no end. */
export interface Bounds {
	left: number;
	top: number;
	right: number;
	bottom: number;
}
/**
 * A shape where it stands: mirrored, scaled, turned and moved, in that order. Any object with these keys
 * will do, whatever else it holds. A {@link Body} is one too, and stands where its parents put it.
 */
export interface Placed {
	shape: Shape;
	/** @default 0 */
	x?: number;
	/** @default 0 */
	y?: number;
	/** Radians, clockwise on screen. @default 0 */
	angle?: number;
	/** More than 0, and the same on both axes. @default 1 */
	scale?: number;
	/** Mirrors it left to right about its origin. @default false */
	flipX?: boolean;
}
/** What queries take: a {@link Placed}, or a bare shape, which stands at the origin. */
export type Placeable = Placed | Shape;
/** Moving `a` by `normal * depth` just frees it from `b`. */
export interface Contact {
	/** Of length 1, out of `b` toward `a`. */
	normal: Vec;
	/** More than 0. */
	depth: number;
	/** Where `a` touches `b` once it is freed. */
	point: Vec;
}
/** The nearest points of two shapes: `a = b + normal * distance`. */
export interface ClosestPoints {
	/** On the first shape. */
	a: Vec;
	/** On the second shape. */
	b: Vec;
	/** Negative while they overlap. */
	distance: number;
	/** Of length 1, out of `b` toward `a`. */
	normal: Vec;
}
/** A cell of a tile map. */
export interface Tile {
	column: number;
	row: number;
	id: number;
}
/** Where a ray, a sweep or a move meets something. */
export interface Hit {
	/** The fraction of `(dx, dy)` that was travelled, from 0 to 1. */
	time: number;
	/** Where they touch. */
	point: Vec;
	/** Of length 1, out of the obstacle. */
	normal: Vec;
	/** It overlapped from the start. Then `time` is 0 and `normal` is the way out. */
	inside: boolean;
	/** The body that was hit, in a world. */
	body?: Body;
	/** The tile that was hit, on a tile map. */
	tile?: Tile;
	/** The place in `parts` of the one that was hit, on a compound. */
	part?: number;
}
/** A hit in a world, which always names its body. */
export interface BodyHit<B extends Body = Body> extends Hit {
	body: B;
}
/** Something that a body touches: another body, or one tile or part of it. */
export interface BodyContact<B extends Body = Body> extends Pick<Hit, "tile" | "part"> {
	body: B;
	/** On that body. */
	point: Vec;
	/** Of length 1, out of that body. */
	normal: Vec;
}
/** What `world.nearest` finds. */
export interface Nearest<B extends Body = Body> {
	body: B;
	/** Negative while they overlap. */
	distance: number;
	/** The nearest point of that body. */
	point: Vec;
}
/** `[[x, y], …]`, `[{ x, y }, …]` or flat `[x, y, x, y, …]`, which may be a typed array. */
export type Points = ArrayLike<number> | readonly (Readonly<Vec> | ArrayLike<number>)[];
/** A typed array or a plain array of numbers, to be written to. */
export interface NumberArray {
	readonly length: number;
	[index: number]: number;
}
export interface Motor {
	/** In radians or pixels for each unit of time. */
	speed: number;
	/** The most force, or torque, that it may use. @default Infinity */
	maxForce?: number;
}
export interface Spring {
	/** In cycles for each unit of time. */
	frequency: number;
	/** 1 just stops it from swinging. @default 0 */
	dampingRatio?: number;
}
interface CommonOptions<Data> {
	/** Whether the two bodies still meet. @default false */
	collide?: boolean;
	/** Past this force it is removed, with a `'break'` event. @default Infinity */
	breakForce?: number;
	/** Your own. */
	data?: Data;
}
interface Anchored {
	/** Where they are joined, in the world. @default the origin of `a` */
	at?: Vec;
}
interface Driven extends Anchored {
	/** The least angle of a hinge, or distance of a slider or wheel, counted from now. @default -Infinity */
	min?: number;
	/** The greatest. @default Infinity */
	max?: number;
	/** It turns a hinge or a wheel, and slides a slider. @default null */
	motor?: Readonly<Motor> | null;
	/** It pulls back to the angle or distance of now. @default null */
	spring?: Readonly<Spring> | null;
}
interface Spanning {
	/** A point on `a`, in the world. @default its origin */
	from?: Vec;
	/** A point on `b`, in the world. It is required if `b` is null. @default its origin */
	to?: Vec;
	/** @default how far apart those are now */
	length?: number;
}
/** What `world.join` takes. Points and axes are in the world, at the time of joining. */
export type JointOptions<Data = unknown> = CommonOptions<Data> & (({
	type: "hinge";
} & Driven) | ({
	type: "slider";
	axis: Vec;
} & Driven) | ({
	type: "wheel";
	axis?: Vec;
} & Driven) | ({
	type: "weld";
} & Anchored) | ({
	type: "rod" | "rope";
} & Spanning) | ({
	type: "spring";
} & Spanning & Spring) | ({
	type: "drag";
	target?: Vec;
	maxForce?: number;
} & Anchored));
export type JointType = JointOptions["type"];
/** The options that are also read-write properties. One that its type lacks reads as undefined. */
export interface JointProperties {
	collide: boolean;
	breakForce: number;
	/** Of a hinge, slider or wheel. */
	min: number;
	/** Of a hinge, slider or wheel. */
	max: number;
	/** Of a hinge, slider or wheel. It reads back frozen: assign a new one to change it. */
	motor: Readonly<Motor> | null;
	/** Of a hinge, slider or wheel. It reads back frozen: assign a new one to change it. */
	spring: Readonly<Spring> | null;
	/** Of a rod, rope or spring. */
	length: number;
	/** Of a spring. */
	frequency: number;
	/** Of a spring. */
	dampingRatio: number;
	/** Of a drag. It reads back frozen: assign a new one to change it. */
	target: Readonly<Vec>;
	/** Of a drag. */
	maxForce: number;
}
export interface Joint<Data = any> extends JointProperties {
}
/** What joins two bodies, made by `world.join`. Once it is removed, all but `data`, `index` and `removed` throw. */
export declare class Joint<Data = any> {
	#private;
	/** For `world.jointAt`. It counts from 0, and is reused after removal. */
	readonly index: number;
	/** Your own. It is not saved in snapshots, and stays readable after removal. */
	data: Data;
	get type(): JointType;
	get a(): Body;
	/** The other body, or null for the world. */
	get b(): Body | null;
	/** Where it is fixed to `a`, in the world. */
	get anchorA(): Vec;
	/** Where it is fixed to `b`, in the world. For a drag, this is the target. */
	get anchorB(): Vec;
	/** How far `a` has turned relative to `b` since they were joined. It is never wrapped. */
	get angle(): number;
	/** How far a slider or wheel has gone along its axis. For any other type, how far apart its anchors are. */
	get distance(): number;
	/** The size of the force between its bodies, in the last step in which they were awake. */
	get force(): number;
	/** Whether it has left the world: by `remove`, by breaking, with a body, or because an older snapshot was restored. */
	get removed(): boolean;
	/** Takes it out of the world, and wakes its bodies. A second call throws. */
	remove(): void;
}
/** One layer's name, or a list of them. */
export type LayerNames<Layer extends string = string> = Layer | readonly Layer[];
export interface PlatformerOptions {
	/** The steepest slope that is a floor, in radians. @default Math.PI / 4 */
	maxSlope?: number;
	/** How far it follows a floor that drops away, in pixels. @default 4 */
	snap?: number;
	/** The highest step that it walks up, in pixels. @default 0 */
	stepHeight?: number;
	/** A head that clips a corner by up to this many pixels is slid round it. @default 0 */
	cornerCorrection?: number;
}
/** The options of `world.add` that are also read-write properties of the body. */
export interface BodyProperties<Layer extends string = string, Parent = Body> {
	/** Radians, clockwise on screen, relative to its parent. @default 0 */
	angle: number;
	/** More than 0, and the same on both axes. @default 1 */
	scale: number;
	/** Mirrors it left to right about its origin. @default false */
	flipX: boolean;
	/**
	 * The body that it is attached to. Its position, angle and scale are then relative, and setting this keeps
	 * those numbers. Bodies with one root never meet, and children are removed with their parent. @default null
	 */
	parent: Parent | null;
	/** Any name. A world has up to 32 layers. @default 'default' */
	layer: Layer | "default";
	/** The layers that it accepts, or null for all. Two bodies meet if each accepts the other. @default null */
	collidesWith: LayerNames<Layer | "default"> | null;
	/** It blocks nothing, and gives `'enter'` and `'leave'` events. @default false */
	sensor: boolean;
	/** It stops only what comes down on it from above. @default false */
	oneWay: boolean;
	/** A body that moves into it pushes it along. @default false */
	pushable: boolean;
	/** Turns on floors, slopes, snapping and steps. It reads back as false or as frozen settings. @default false */
	platformer: boolean | Readonly<PlatformerOptions>;
	/** What `hurt` takes from. Nothing happens by itself when it runs out. @default 1 */
	life: number;
	/** `world.step` moves it. A dynamic body has no parent. @default false */
	dynamic: boolean;
	/** `world.step` shoves it by its velocity and spin, whatever is in the way. @default false */
	kinematic: boolean;
	/** Contacts and joints turn this dynamic body, about its centre of mass. @default false */
	rotates: boolean;
	/** Radians for each unit of time, clockwise on screen. @default 0 */
	spin: number;
	/** Each step adds `torque / inertia * dt` to the spin of a body that `rotates`. @default 0 */
	torque: number;
	/** Each step multiplies the spin of a body that `rotates` by `exp(-spinDrag * dt)`. @default 0 */
	spinDrag: number;
	/** The moment of inertia about its centre of mass. Set null for that of its shape and mass, which is the default. */
	get inertia(): number;
	set inertia(value: number | null);
	/** Resists rolling with a torque of this, times the normal force and the distance to the contact. @default 0 */
	rollingFriction: number;
	/** Its surface runs clockwise at this speed, as a conveyor's belt: on top, to the right. @default 0 */
	surfaceSpeed: number;
	/** Velocity, in pixels for each unit of time. @default 0 */
	vx: number;
	/** Velocity, in pixels for each unit of time. @default 0 */
	vy: number;
	/** Acceleration, on top of gravity. @default 0 */
	ax: number;
	/** Acceleration, on top of gravity. @default 0 */
	ay: number;
	/** At least 1e-9. @default 1 */
	mass: number;
	/** The share of its speed that it keeps in an impact. Between two bodies, the larger counts. @default 0 */
	bounce: number;
	/**
	 * How much it grips what it slides along. Between two bodies it is the geometric mean, or that of the one that
	 * has any. If neither has, it is 0, or 0.5 if either `rotates`. @default null
	 */
	friction: number | null;
	/** Each step multiplies its velocity by `exp(-drag * dt)`. @default 0 */
	drag: number;
	/** Multiplies the world's gravity. @default 1 */
	gravityScale: number;
	/** The cap on its speed. @default Infinity */
	maxSpeed: number;
	/** Steps may pass it by while it is at rest. @default true */
	canSleep: boolean;
	/** Its impacts give `'hit'` events. @default false */
	reportHits: boolean;
	/** It gives `'touch'` and `'untouch'` events, for each body that it touches. @default false */
	reportTouches: boolean;
	/** A sensor that is a tile map gives its events for each cell, with its `tile`. @default false */
	perTile: boolean;
}
/** What `world.add` takes. Each is also a property of the body. */
export interface BodyOptions<Data = unknown, Layer extends string = string> extends Partial<Omit<BodyProperties<Layer>, "inertia">> {
	/** The moment of inertia about its centre of mass, or null for that of its shape and mass. @default null */
	inertia?: number | null;
	/** Relative to its parent, if it has one. @default 0 */
	x?: number;
	/** Relative to its parent, if it has one. @default 0 */
	y?: number;
	/** Your own, for getting from a body back to your game's object. */
	data?: Data;
}
declare class Bulk {
	#private;
	/** Teleports body `indices[i]` to `(xy[2 * i], xy[2 * i + 1])`. */
	setPositions: (indices: ArrayLike<number>, xy: ArrayLike<number>) => void;
	/** Writes the `x` and `y` of body `indices[i]` to `outXY[2 * i]` and `outXY[2 * i + 1]`. */
	getPositions: (indices: ArrayLike<number>, outXY: NumberArray) => void;
	/** Writes the `x`, `y` and `angle` of each body, three numbers for each. */
	getPoses: (indices: ArrayLike<number>, outXYAngle: NumberArray) => void;
	/** Writes the `vx` and `vy` of each body. */
	getVelocities: (indices: ArrayLike<number>, outXY: NumberArray) => void;
	/** Sets the `vx` and `vy` of each body. */
	setVelocities: (indices: ArrayLike<number>, xy: ArrayLike<number>) => void;
	/** Slides body `indices[i]` by `(deltas[2 * i], deltas[2 * i + 1])`, one after another, as `body.move` does. */
	move: (indices: ArrayLike<number>, deltas: ArrayLike<number>) => void;
	/**
	 * Writes two indices for each pair that `world.pairs` would give, as many as fit.
	 *
	 * @returns The number of pairs in all, which may be more than were written.
	 */
	pairs: (outIndices: NumberArray) => number;
	/** Writes the newest body at each point to `outIndex`. Sensors count. */
	pick: (xy: ArrayLike<number>, outIndex: NumberArray) => void;
	/**
	 * Casts a ray for each `x, y, dx, dy`, and writes the time and the body of its first hit, or -1 to both for
	 * a miss. Sensors do not count.
	 */
	raycast: (xyDxDy: ArrayLike<number>, outTime: NumberArray, outIndex?: NumberArray) => void;
}
/** The part of a `CanvasRenderingContext2D` that `world.draw` uses. */
export interface DrawingContext {
	beginPath(): void;
	moveTo(x: number, y: number): void;
	lineTo(x: number, y: number): void;
	closePath(): void;
	stroke(): void;
	canvas?: {
		width: number;
		height: number;
	};
	getTransform?(): {
		inverse(): {
			transformPoint(point: Vec): Vec;
		};
	};
}
/** A body came into a sensor, or left it. Each `'enter'` gets one `'leave'`, also when either is removed. */
export interface SensorEvent<Type extends "enter" | "leave" = "enter" | "leave", B = Body> {
	type: Type;
	/** The sensor. */
	a: B;
	b: B;
	/** The fraction of the move or step at which it happened. */
	time: number;
	/** The cell, if the sensor is `perTile`. A leave has the id that its enter had. */
	tile?: Tile;
}
/** A body with `reportHits` ran into something, or was run into. */
export interface HitEvent<B = Body> {
	type: "hit";
	/** The body that reports hits. */
	a: B;
	/** The other body, or null for the world's bounds. */
	b: B | null;
	/** The fraction of the move or step at which it happened. */
	time: number;
	point: Vec;
	/** Out of `b`, toward `a`. */
	normal: Vec;
	/** The change in momentum along the normal. It is 0 for a hit in a `move`, which has no velocity. */
	impulse: number;
	/** The tile, if either is a tile map. */
	tile?: Tile;
	/** The place in `parts` of the one that was hit, if `b` is a compound. */
	part?: number;
}
/** A body with `reportTouches` stopped touching another, or either was removed. */
export interface UntouchEvent<B = Body> {
	type: "untouch";
	/** The body that reports touches. */
	a: B;
	b: B;
	/** The fraction of the move or step at which it happened. */
	time: number;
}
/** A body with `reportTouches` began to touch another. Each `'touch'` gets one `'untouch'`. */
interface TouchEvent$1<B = Body> extends Omit<UntouchEvent<B>, "type">, Pick<HitEvent, "point" | "normal" | "tile" | "part"> {
	type: "touch";
}
/** A moving solid left a body with nowhere to go. */
export interface CrushEvent<B = Body> {
	type: "crush";
	/** The body that is crushed. */
	a: B;
	/** The solid that moved. */
	b: B;
	/** The fraction of the shove or step at which it happened. */
	time: number;
	point: Vec;
	/** Out of `b`, toward `a`. */
	normal: Vec;
}
/** A joint was loaded past its `breakForce`, and has been removed. */
export interface BreakEvent<B = Body> {
	type: "break";
	joint: Joint;
	/** The bodies that it joined. */
	a: B;
	b: B | null;
	time: number;
}
export interface WorldEvents<B = Body> {
	enter: SensorEvent<"enter", B>;
	leave: SensorEvent<"leave", B>;
	hit: HitEvent<B>;
	crush: CrushEvent<B>;
	touch: TouchEvent$1<B>;
	untouch: UntouchEvent<B>;
	break: BreakEvent<B>;
}
/** Either of its bodies may have been removed since: see `body.removed`. Their `data` is still there. */
export type WorldEvent<B = Body> = WorldEvents<B>[keyof WorldEvents];
/** Narrows down the bodies that a query of a world can find. */
export interface Filter<Layer extends string = string> {
	/** Only bodies on these layers. Without it, all. */
	layers?: LayerNames<Layer | "default"> | null;
	/** A body to leave out, or several. Those that have been removed are passed over. */
	except?: Body | readonly Body[] | null;
	/** Whether sensors count. They do for `pick`, `query` and `nearest`, and do not for rays and sweeps. */
	sensors?: boolean;
	/**
	 * Takes one-way bodies and tiles as solid, or leaves them out. Without it, rays and sweeps treat them as moves
	 * do, and other queries find them.
	 */
	oneWay?: "solid" | "skip";
}
export interface WorldOptions {
	/** The acceleration of dynamic bodies. @default { x: 0, y: 0 } */
	gravity?: Partial<Vec>;
	/** The walls that confine dynamic bodies, and no others. A side that is left out is open. @default null */
	bounds?: Partial<Bounds> | null;
	/** A body that passes the bounds is put back against the edge, with its velocity reversed. @default false */
	clampToBounds?: boolean;
}
export interface SaveOptions {
	/**
	 * Refers to large shapes instead of including them, which is smaller and faster. Only a world that holds
	 * those shapes can restore it. @default false
	 */
	light?: boolean;
}
type MaybeDisposable = SymbolConstructor extends {
	dispose: infer Key extends symbol;
} ? Record<Key, () => void> : Record<never, never>;
/** Any body of a world whose bodies have this type of `data`, and these layers. */
export type BodyIn<Data, Layer extends string = string> = Body<Data, Layer, Data>;
export interface World<Data = any, Layer extends string = string> extends MaybeDisposable {
}
/**
 * Holds bodies, finds them, and moves them. Queries always see it as it is now, with no step needed.
 * It is freed once neither it nor any of its bodies is referred to. In TypeScript, `new World<Data, 'hero' | 'wall'>()`
 * types the `data` of its bodies and the names of its layers.
 *
 * @example
 * const world = new World();
 * world.add(rect(0, 100, 400, 20));
 * const hero = world.add(box(12, 20), { x: 50, platformer: true });
 * hero.move(5, 500); // lands on the floor, at y = 90
 */
export declare class World<Data = any, Layer extends string = string> {
	#private;
	/** Calls for thousands of bodies or queries at once, on typed arrays. */
	readonly bulk: Bulk;
	constructor(settings?: WorldOptions);
	/** Makes a world from a full snapshot. Find its bodies with `bodyAt` or `bodies`. */
	static load<Data = any, Layer extends string = string>(bytes: Uint8Array | ArrayBuffer): World<Data, Layer>;
	/** Frees it now. After that, it and its bodies throw when they are used. */
	dispose(): void;
	/** The acceleration of dynamic bodies. It reads back frozen: assign a new one to change it. */
	get gravity(): Readonly<Vec>;
	set gravity(gravity: Partial<Vec>);
	/** The walls that confine dynamic bodies, or null. It reads back frozen: assign a new one to change it. */
	get bounds(): Readonly<Bounds> | null;
	set bounds(bounds: Partial<Bounds> | null);
	/** Whether a body that passes the bounds is put back against the edge, and does not bounce exactly. */
	get clampToBounds(): boolean;
	set clampToBounds(clamps: boolean);
	/** Adds a body. With no options it is a solid at the origin, which stays put until you move it. */
	add<Own extends Data = Data>(shape: Shape, settings?: BodyOptions<Own, Layer>): Body<Own, Layer, Data>;
	/** All of its bodies in order of index, as a new array. */
	get bodies(): BodyIn<Data, Layer>[];
	/** The body with this `index`, or null if there is none, as for the -1 of a bulk call. */
	bodyAt(index: number): BodyIn<Data, Layer> | null;
	/** Joins two bodies, or one to the world if `b` is null. Only dynamic bodies yield to a joint. */
	join<Own = any>(a: BodyIn<Data, Layer>, b: BodyIn<Data, Layer> | null, settings: JointOptions<Own>): Joint<Own>;
	/** All of its joints in order of index, as a new array. */
	get joints(): Joint[];
	/** The joint with this `index`, or null if there is none. */
	jointAt(index: number): Joint | null;
	/** The bodies that hold a point, edges included, newest first. */
	pick(x: number, y: number, filter?: Filter<Layer> | null): BodyIn<Data, Layer>[];
	/** The bodies that overlap a shape, newest first. A body never finds itself, or any other with its root. */
	query(placed: Placeable, filter?: Filter<Layer> | null): BodyIn<Data, Layer>[];
	/** Every two bodies that overlap and accept each other's layer, once each. Sensors count. */
	pairs(): [
		BodyIn<Data, Layer>,
		BodyIn<Data, Layer>
	][];
	/**
	 * The first hit of the ray from `(x, y)` to `(x + dx, y + dy)`, or null.
	 *
	 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
	 */
	raycast(x: number, y: number, dx: number, dy: number, filter?: Filter<Layer> | null, out?: Partial<Hit>): BodyHit<BodyIn<Data, Layer>> | null;
	/** The first hit of a ray on each body in its way, nearest first. */
	raycastAll(x: number, y: number, dx: number, dy: number, filter?: Filter<Layer> | null): BodyHit<BodyIn<Data, Layer>>[];
	/**
	 * The first hit of a shape that moves by `(dx, dy)`, or null. Nothing is moved. A body never hits itself,
	 * or any other with its root.
	 *
	 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
	 */
	sweep(placed: Placeable, dx: number, dy: number, filter?: Filter<Layer> | null, out?: Partial<Hit>): BodyHit<BodyIn<Data, Layer>> | null;
	/** The first hit of a moving shape on each body in its way, nearest first. */
	sweepAll(placed: Placeable, dx: number, dy: number, filter?: Filter<Layer> | null): BodyHit<BodyIn<Data, Layer>>[];
	/**
	 * The body that is nearest to a shape, edge to edge, or null if none is `within` that distance, which may be
	 * Infinity. A body never finds itself, or any other with its root.
	 */
	nearest(placed: Placeable, within: number, filter?: Filter<Layer> | null): Nearest<BodyIn<Data, Layer>> | null;
	/**
	 * Moves kinematic and dynamic bodies and runs timers for `dt`, in any unit of time that you keep to. Then it calls the
	 * listeners. If any of them throw, the rest still hear every event, and the first error is thrown last.
	 *
	 * @returns All events since the last step in order, those of moves included.
	 */
	step(dt: number): WorldEvent<BodyIn<Data, Layer>>[];
	/**
	 * Adds `elapsed` to the world's clock and takes the steps of `dt` that are due, so that a game runs alike on
	 * any display. It takes at most 8, and drops any excess. Events go to the listeners.
	 *
	 * @param beforeStep Called before each step: the place for input and moves.
	 * @returns The fraction of a step that is left over, for drawing between two steps.
	 */
	advance(elapsed: number, dt: number, beforeStep?: (dt: number) => void): number;
	/**
	 * Calls `listener` with each event of a type, once its step is over. It may do anything but step.
	 *
	 * @returns A function that unsubscribes it.
	 */
	on<Type extends keyof WorldEvents>(type: Type, listener: (event: WorldEvents<BodyIn<Data, Layer>>[Type]) => void): () => void;
	/** A snapshot of all that decides the future, the same on every machine. It has no `data` and no listeners. */
	save(settings?: SaveOptions): Uint8Array;
	/**
	 * Puts the world back as it was at a snapshot. Body objects that are alive both now and then stay good, and
	 * those added since become `removed`. Removed ones come back, with their `data`, only from the very array
	 * that `save` returned; after restoring a copy, find them with `bodyAt`.
	 */
	restore(bytes: Uint8Array | ArrayBuffer): void;
	/** 16 hex digits that are equal for worlds in the same state, on any machine. */
	hash(): string;
	/** Strokes every body's outline, and every joint, on a 2D canvas context, in its current style and transform. For debugging. */
	draw(context: DrawingContext): void;
}
export interface MoveOptions {
	/**
	 * What happens at a hit. `'slide'` goes on along the surface, `'stop'` ends there, `'bounce'` reflects all
	 * that is left, and `'undo'` cancels the whole move. @default 'slide'
	 */
	response?: (typeof RESPONSE_NAMES)[number];
	/** Only finds out what would happen, and changes nothing. @default false */
	dryRun?: boolean;
}
export interface MoveResult<B extends Body = Body> {
	/** The new position. */
	x: number;
	y: number;
	/** In order. Each `time` is a fraction of the whole move. */
	hits: BodyHit<B>[];
	/** It overlapped something, and was pushed out before the move. */
	startedInside: boolean;
}
export interface ImpulseOptions {
	/** Where it acts, in the world. @default the centre of mass */
	at?: Vec;
}
export interface HurtOptions {
	/** How long it cannot be hurt again, in the time of `world.step`. @default 0 */
	invincibleFor?: number;
}
interface Body<Data = any, Layer extends string = string, Others = any> extends BodyProperties<Layer, BodyIn<Others, Layer>> {
}
/**
 * A shape in a world, made by `world.add`. It is a `Placed` too, so any query takes it. Once it is removed,
 * all but `data`, `index` and `removed` throw. `Others` is the type of `data` in the rest of its world.
 */
declare class Body<Data = any, Layer extends string = string, Others = any> {
	#private;
	/** For `world.bulk` and `world.bodyAt`. It counts from 0, and is reused after removal. */
	readonly index: number;
	/** Your own. It is not saved in snapshots, and stays readable after removal. */
	data: Data;
	/** Relative to its parent, if it has one. Setting it teleports: nothing blocks it. @default 0 */
	get x(): number;
	set x(x: number);
	/** Relative to its parent, if it has one. Setting it teleports: nothing blocks it. @default 0 */
	get y(): number;
	set y(y: number);
	/** Its shape as it was given, without the edits of `setTile` and `setPixel`. Setting it drops those. */
	get shape(): Shape;
	set shape(shape: Shape);
	/** Whether it has left the world: by `remove`, with its parent, or because an older snapshot was restored. */
	get removed(): boolean;
	/** Takes it, its children and their joints out of the world. A listener may do this too. A second call throws. */
	remove(): void;
	/**
	 * Moves it by `(dx, dy)` as far as solids allow, at any speed, and pushes `pushable` bodies on the way.
	 * If it starts inside something, it is pushed out first.
	 */
	move(dx: number, dy: number, settings?: MoveOptions): MoveResult<BodyIn<Others, Layer>>;
	/**
	 * Moves it by `(dx, dy)` and turns it about its origin, whatever is in the way: for lifts, doors and paddles. It
	 * carries the platformer bodies that rest on it and pushes other characters aside. Dynamic bodies feel its
	 * velocity in the next step. A body with nowhere to go gives a `'crush'` event.
	 */
	shove(dx: number, dy: number, turn?: number): void;
	/** Whether it would be free of solids, with these changes to its properties. Nothing is changed. */
	fits(changes?: Partial<Placed>): boolean;
	/** Lets it fall through the one-way floor that it stands on. */
	dropThrough(): void;
	/** Adds `(x, y) / mass` to the velocity of a dynamic body, and wakes it. Off its centre, it also spins one that `rotates`. */
	impulse(x: number, y: number, settings?: ImpulseOptions): void;
	/** Its joints in order of index, as a new array. */
	get joints(): Joint[];
	/** The point that it turns about if it `rotates`, in the world. */
	get centerOfMass(): Vec;
	/**
	 * Its place in the world, from before the last step at 0 to now at 1, for drawing between steps. Moves and shoves
	 * count as part of the step after them. A teleport has no places in between.
	 */
	at(fraction: number): Required<Placed>;
	/** All that it touches or overlaps now, as a new array: each solid body, tile and compound part, newest body first. */
	get contacts(): BodyContact<BodyIn<Others, Layer>>[];
	/** These two never meet, until this is called with false or either is removed. */
	ignore(other: Body, ignored?: boolean): void;
	/** Whether a `platformer` body stands on something. */
	get onFloor(): boolean;
	/** Whether a `platformer` body is against a wall. */
	get onWall(): boolean;
	/** Whether a `platformer` body is against a ceiling. */
	get onCeiling(): boolean;
	/** The body that it stands on, or null. */
	get floor(): BodyIn<Others, Layer> | null;
	/** The normal of the floor where it stands, or null. It is (0, -1) on the flat. */
	get floorNormal(): Vec | null;
	/** The normal of the wall that it is against, or null. It is (-1, 0) for an upright one on its right. */
	get wallNormal(): Vec | null;
	/** Whether a dynamic body has come to rest, so that steps pass it by until it is disturbed. */
	get asleep(): boolean;
	/** The id in a cell of its tile map. */
	getTile(column: number, row: number): number;
	/** Changes a cell of its tile map, where 0 is empty. Only this body changes: the shape itself does not. */
	setTile(column: number, row: number, id: number): void;
	/** Whether a pixel of its mask is solid. */
	getPixel(x: number, y: number): boolean;
	/** Changes a pixel of its mask. Only this body changes: the shape itself does not. */
	setPixel(x: number, y: number, solid: boolean): void;
	/** Takes `damage` from its `life`. While it is `invincible`, this does nothing and gives false. */
	hurt(damage: number, settings?: HurtOptions): boolean;
	/** Has `world.step` slide it at the velocity `(vx, vy)` for `duration`, never through a wall. */
	knockBack(vx: number, vy: number, duration: number): void;
	/** Whether `hurt` would do nothing now. `world.step` runs the timer. */
	get invincible(): boolean;
	/** How much longer it is invincible. */
	get invincibleFor(): number;
	/** How much longer it is being knocked back. */
	get knockedBackFor(): number;
}
/** Thrown for bad input. The call that throws it has changed nothing, and the world goes on working. */
export declare class CaromError extends Error {
	name: string;
	/** The kind of mistake, for programs. The message is for people, and its wording may change. */
	readonly code: ErrorCode;
	constructor(code: ErrorCode, message: string, options?: {
		cause?: unknown;
	});
}
/** What kind of mistake a {@link CaromError} reports. `carom/levels` adds codes of its own. */
export type ErrorCode = "INVALID_ARGUMENT" | "UNKNOWN_OPTION" | "LIMIT" | "OUT_OF_MEMORY" | "SELF_CROSSING" | "EMPTY_SHAPE" | "OBSTACLE_ONLY" | "WRONG_SHAPE" | "STALE_BODY" | "STALE_JOINT" | "WRONG_WORLD" | "BAD_PARENT" | "BAD_SNAPSHOT" | "SNAPSHOT_VERSION" | "MISSING_SHAPE" | "DISPOSED" | "NESTED_STEP" | "NOT_STARTED" | "WASM_UNAVAILABLE" | (string & {});
/**
 * Several placed shapes as one, with no seams between them. Parts may be of any kind, and compounds nest
 * 32 deep. With a tile map or an unbounded part, it can only be an obstacle.
 */
export declare function compound(parts: readonly Placeable[]): Shape;
export interface CurveOptions {
	/** How far the straight pieces may stray from the curve, in pixels. @default 0.1 */
	tolerance?: number;
}
/**
 * Points along `at(t)` for `t` from 0 to 1, for `polygon` or `chain`. They are closer together where it
 * bends more. It is first looked at in about 130 places, so a spike that falls between those is missed.
 *
 * @example
 * const hill = chain(curve((t) => ({ x: 400 * t, y: 300 - 400 * t * (1 - t) })));
 */
export declare function curve(at: (t: number) => Vec | ArrayLike<number>, settings?: CurveOptions): Vec[];
/**
 * The core's own functions, for games that must replay. Unlike those of `Math` they give the same bits on
 * every machine. They are within 1e-15 of the true value, and exact at right angles.
 */
export declare const math: Readonly<{
	sin: (angle: number) => number;
	cos: (angle: number) => number;
	atan2: (y: number, x: number) => number;
	exp: (x: number) => number;
	log: (x: number) => number;
}>;
export interface Outline {
	/** `x, y, x, y, …` in world space. Holes wind the other way. */
	points: number[];
	/** Whether the last point joins the first. */
	closed: boolean;
}
export interface OutlineOptions {
	/** How far the lines may stray from a curved edge, in pixels. @default 0.25 */
	tolerance?: number;
	/** The view. Unbounded shapes are cut off outside it, and cells and parts far from it are left out. */
	within?: Partial<Bounds>;
}
/** The edges of a shape where it stands, for drawing with any renderer. */
export declare function outlines(a: Placeable, settings?: OutlineOptions): Outline[];
export interface ChainOptions {
	/** Joins the last point to the first. @default false */
	loop?: boolean;
}
/** A line through up to 10,000 points. It has no inside, even as a loop, and nothing crosses it. */
export declare function chain(points: Points, settings?: ChainOptions): Shape;
export interface PolygonOptions {
	/** Outlines to cut out of it. */
	holes?: readonly Points[];
}
/**
 * A filled outline of up to 10,000 points, convex or not. Either winding will do, as will repeated and
 * collinear points and a closing point. With no area, it acts as a segment or a point.
 *
 * @throws {CaromError} `SELF_CROSSING`, naming the two edges, if the outline crosses itself or a hole.
 */
export declare function polygon(points: Points, settings?: PolygonOptions): Shape;
/**
 * The part of a disc between two angles, with its tip at the origin: for swings and cones of sight. It is a
 * polygon within 0.01 px of the arc, or a circle if the angles are a whole turn apart.
 */
export declare function sector(radius: number, fromAngle: number, toAngle: number): Shape;
/** An `ImageData`, or anything like it. */
export interface PixelImage {
	width: number;
	height: number;
	/** Red, green, blue and alpha for each pixel, row by row. */
	data: ArrayLike<number>;
}
export interface PixelsOptions {
	/** The least alpha that is opaque, from 0 to 255. @default 128 */
	threshold?: number;
}
/** A mask in which each opaque pixel is a unit square. The image's top left corner is the origin. */
export declare function pixels(image: PixelImage, settings?: PixelsOptions): Shape;
/** A point, with no size. */
export declare function point(...surplus: [
]): Shape;
/** A disc, centred on its origin. */
export declare function circle(radius: number, ...surplus: [
]): Shape;
export interface BoxOptions {
	/** Rounds the corners, within the same outer size. At most half of the shorter side. @default 0 */
	radius?: number;
}
/** A box, centred on its origin. See {@link rect} for one given by its corner. */
export declare function box(width: number, height: number, settings?: BoxOptions): Shape;
/** A true ellipse, centred on its origin. */
export declare function ellipse(radiusX: number, radiusY: number, ...surplus: [
]): Shape;
/** A box whose shorter sides are half circles, centred on its origin. The sizes include them. */
export declare function capsule(width: number, height: number, ...surplus: [
]): Shape;
/** A box given by its top left corner. */
export declare function rect(x: number, y: number, width: number, height: number): Shape;
/** A line with no thickness, which nothing crosses. */
export declare function segment(x1: number, y1: number, x2: number, y2: number): Shape;
/**
 * All that lies on one side of the line through two points. Drawn left to right, it is solid below.
 * It can only be an obstacle.
 */
export declare function halfPlane(x1: number, y1: number, x2: number, y2: number): Shape;
/** What lies in all of the half-planes. If that has no bounds, it can only be an obstacle. */
export declare function region(halfPlanes: readonly Shape[]): Shape;
/** What the cells with one id are. */
export interface TileDefinition {
	/** Placed from the cell's top left corner, and may stick out. Without it, the cell is full. */
	shape?: Shape;
	/** It stops only what comes down on it from above. @default false */
	oneWay?: boolean;
	/** In place of the `friction` of the map's body. */
	friction?: number | null;
	/** In place of the `bounce` of the map's body. */
	bounce?: number;
	/** In place of the `surfaceSpeed` of the map's body. */
	surfaceSpeed?: number;
}
export interface TilemapOptions {
	columns: number;
	tileWidth: number;
	tileHeight: number;
	/** Ids from 0 to 2^32 - 1, row by row. 0 is empty, and an id that is not in `tiles` is a full cell. */
	cells: ArrayLike<number>;
	/** Definitions by id, as an object, an array or a Map. */
	tiles?: {
		readonly [id: number]: TileDefinition | null | undefined;
	} | ReadonlyMap<number, TileDefinition>;
	/** The number of the leftmost column, which starts at x = `firstColumn * tileWidth`. @default 0 */
	firstColumn?: number;
	/** The number of the top row, which starts at y = `firstRow * tileHeight`. @default 0 */
	firstRow?: number;
}
/** A grid of up to 4096 x 4096 tiles, whose seams never snag. It can only be an obstacle. */
export declare function tilemap(map: TilemapOptions): Shape;
/** Whether two shapes overlap. Touching is not overlapping: this is `distance(a, b) < 0`. */
export declare function overlaps(a: Placeable, b: Placeable): boolean;
/** The gap between two shapes: 0 when they touch, and minus the depth when they overlap. */
export declare function distance(a: Placeable, b: Placeable): number;
/** The point of each shape that is nearest to the other. While they overlap, those that meet once `a` is freed. */
export declare function closestPoints(a: Placeable, b: Placeable): ClosestPoints;
/**
 * How to move `a` out of `b`, or null if they do not overlap. It is the shortest way out when both are
 * convex or one is a circle, and close to it otherwise.
 *
 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
 */
export declare function contact(a: Placeable, b: Placeable, out?: Partial<Contact>): Contact | null;
/** Whether a point is in the shape or on its edge. */
export declare function containsPoint(a: Placeable, x: number, y: number): boolean;
/**
 * Where the ray from `(x, y)` to `(x + dx, y + dy)` first meets the shape, or null. One that starts inside
 * hits at time 0, and one that starts on an edge and leaves misses.
 *
 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
 */
export declare function raycast(a: Placeable, x: number, y: number, dx: number, dy: number, out?: Partial<Hit>): Hit | null;
/**
 * Where `a`, moving by `(dx, dy)`, first runs into `b`, or null. Grazing is no hit, and neither is a move
 * that ends just as it touches. If they overlap at the start, it hits at time 0.
 *
 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
 */
export declare function sweep(a: Placeable, dx: number, dy: number, b: Placeable, out?: Partial<Hit>): Hit | null;
/** The smallest upright box round the shape. It is infinite on the open sides of an unbounded one. */
export declare function bounds(a: Placeable): Bounds;
/** Whether the {@link bounds} of two shapes overlap. Touching is not overlapping. */
export declare function boundsOverlap(a: Placeable, b: Placeable): boolean;
/** Turns a point in the shape's own coordinates into those of the world, through all of a body's parents. */
export declare function toGlobal(a: Placeable, x: number, y: number): Vec;
/** The reverse of {@link toGlobal}. */
export declare function toLocal(a: Placeable, x: number, y: number): Vec;
/** A direction on the screen. */
export type Facing = (typeof FACING_NAMES)[number];
export interface ReachOptions {
	/** How far the box goes beyond the bounds. */
	reach: number;
	/** How far it goes past them on each side. @default 0 */
	spread?: number;
}
/** The box that lies just before the bounds of `a`, such as that of a sword's swing. It is placed by its centre. */
export declare function reachBox(a: Placeable, facing: Facing, settings: ReachOptions): Placed & Vec;

export {
	Body,
	TouchEvent$1 as TouchEvent,
};

export {};
