import { Body, BodyOptions, Placed, Shape, World } from 'carom';

/** A file: its text, its bytes, a `Response` or `Blob`, or its JSON already parsed. */
export type Source = string | ArrayBuffer | ArrayBufferView | Blob | Response | object;
export interface LoadOptions {
	/** Supplies a companion file, or nothing if it is missing. Paths have forward slashes. */
	read?: (path: string) => Source | null | undefined | Promise<Source | null | undefined>;
	/** The path or URL of the main file. Errors name it, and the paths given to `read` start from its folder. */
	path?: string;
}
export interface TiledOptions extends LoadOptions {
	/** The `.tiled-project` file, relative to the map, which holds the default properties of classes. */
	project?: string;
	/** The names of the files beside a `.world` file. It needs them only if it finds its maps by a pattern. */
	fileNames?: readonly string[];
}
export interface LDtkOptions extends LoadOptions {
	/** An index, a name or an iid. The first level by default. */
	level?: number | string;
	/** Joins it with all the levels of its world that have its `worldDepth`, in the world's coordinates. */
	join?: boolean;
}
export type PropertyValue = string | number | boolean | null | readonly PropertyValue[] | Properties;
/** Names are listed as the file spells them, and can be read in any letter case. */
export interface Properties {
	readonly [name: string]: PropertyValue;
}
/** What an editor lets a designer say about a thing. Texts are empty where nothing was said. */
export interface Label {
	readonly name: string;
	readonly class: string;
	/** The tags of an LDtk entity or tile, or the group of an IntGrid value. */
	readonly tags: readonly string[];
	readonly properties: Properties;
}
export interface LevelTile extends Label {
	/** An IntGrid value, or a Tiled global id without its flip bits. 0 for an LDtk tile. */
	readonly value: number;
	readonly tileset: string;
	/** Whether collision shapes were drawn on it. */
	readonly hasShapes: boolean;
}
/** Fits both where a `Placed` is wanted and as the position for `world.add`. */
export interface LevelPlaced extends Placed {
	readonly shape: Shape;
	readonly x: number;
	readonly y: number;
	readonly angle: number;
}
export interface Cell {
	readonly column: number;
	readonly row: number;
}
export interface TileLayer extends Label {
	/** Every tile of the layer, solid or not. */
	readonly placed: LevelPlaced;
	readonly tileWidth: number;
	readonly tileHeight: number;
	/** The tiles in use, by the `tile.id` that a hit gives. */
	readonly tiles: ReadonlyMap<number, LevelTile>;
	/** False if it, or a group round it, is hidden. */
	readonly visible: boolean;
	/** The editor's column and row for the `tile` of a hit. They differ only if the map is not orthogonal. */
	toEditor(cell: Cell): Cell;
	/** The column and row that `setTile` takes, for the editor's. */
	fromEditor(cell: Cell): Cell;
}
export type ObjectKind = "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "tile" | "text" | "entity";
export interface LevelObject extends Label {
	/** Tiled's id (0 in very old files) or LDtk's iid. */
	readonly id: number | string;
	readonly kind: ObjectKind;
	/** The name of its layer. */
	readonly layer: string;
	readonly placed: LevelPlaced;
	/** Its anchor or pivot, with the layer's offset. */
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
	readonly visible: boolean;
	/** What a tile object shows. */
	readonly tile?: LevelTile;
	/** What a text says. */
	readonly text?: string;
}
/** An object, one tile of a layer, or one collision shape of either, as a selector function sees it. */
export interface Item extends LevelTile {
	readonly kind: ObjectKind | "cell";
	readonly layer: string;
}
/** Every field that is given must hold. A list means any of its values. */
export interface Match {
	/** The name of the layer, or of a group round it. */
	layer?: string | readonly string[];
	name?: string | readonly string[];
	/** A class or tag of the thing, its layer or a group. */
	class?: string | readonly string[];
	value?: number | readonly number[];
	tileset?: string | readonly string[];
	kind?: Item["kind"] | readonly Item["kind"][];
	hasShapes?: boolean;
	/** The name of a property that is true, or the values that properties must have. */
	property?: string | Readonly<Record<string, string | number | boolean>>;
}
/** A string is any name, class or tag of a thing, its layer or a group; a number is a tile's value. */
export type Selector = string | number | Match | ((item: Item) => unknown) | readonly Selector[];
export type Role = "solid" | "oneWay" | "sensor";
/** Where several select one thing, `ignore` wins, then `sensor`, `oneWay` and `solid`. */
export interface AddOptions {
	/** Once this is given, whatever no selector picks is left out. */
	solid?: Selector;
	oneWay?: Selector;
	sensor?: Selector;
	ignore?: Selector;
	/** Where the level's origin goes. */
	x?: number;
	y?: number;
	/** More options for `world.add`: the same for all, or for each body. */
	body?: BodyOptions | ((source: TileLayer | LevelObject, role: Role) => BodyOptions | undefined);
}
export interface Level extends Label {
	readonly tileLayers: readonly TileLayer[];
	readonly objects: readonly LevelObject[];
	/** Tiled's text objects, which have nothing to collide with. */
	readonly texts: readonly LevelObject[];
	/** The level's own rectangle; for an infinite map, the extent of its chunks. */
	readonly bounds: {
		left: number;
		top: number;
		right: number;
		bottom: number;
	};
	/** Each map or level of a joined world, with its place. Otherwise only this one. */
	readonly maps: readonly (Label & Pick<Level, "bounds">)[];
	/** What could not be taken as it was. `addTo` may add to it. */
	readonly warnings: readonly string[];
	/**
	 * Adds the colliders and returns their bodies. The `data` of each is its tile layer or object.
	 *
	 * @throws {CaromError} `AMBIGUOUS_LEVEL` if neither `solid` nor the level says what is solid.
	 */
	addTo(world: World, options?: AddOptions): Body[];
}
export interface LDtkLevel extends Level {
	/** Where its origin lies in its world, for the `x` and `y` of `addTo`. Both are 0 with `join`. */
	readonly worldX: number;
	readonly worldY: number;
	/** Levels of different depths lie over each other, as storeys do. */
	readonly worldDepth: number;
	/** The name of its world, in a project that has several. */
	readonly worldName: string;
	/** The names of all the project's levels, by index. */
	readonly levelNames: readonly string[];
}
/**
 * Loads a level from an `.ldtk` project, or a lone `.ldtkl` file. Its coordinates start at its own top left, unless
 * it is joined with its neighbours.
 */
export declare function loadLDtk(source: Source, options?: LDtkOptions): Promise<LDtkLevel>;
/** Loads a map, from XML or JSON. The maps of a `.world` file become one level, in the world's coordinates. */
export declare function loadTiled(source: Source, options?: TiledOptions): Promise<Level>;

export {};
