// The objects of a map's object layers.
import { within } from '../errors';
import type { Fields } from '../fields';
import type { LevelFile } from '../files';
import type { Layer, ObjectEntry, Piece } from '../model';
import { placePieces } from '../placing';
import { placeFigure } from './figures';
import type { Orientation } from './orientation';
import { resolveObject, type Reading, type ResolvedObject } from './templates';
import { describeTile, imageSize, piecesInObject, type TileDefinition } from './tiles';
import type { FindTile, Tilesets } from './tilesets';
import { apply, toRadians } from './transform';

export class ObjectReader {
  private readonly templateTiles = new Map<LevelFile, FindTile>();
  /** Objects that show one tile at one size share their shapes. */
  private readonly pieces = new Map<TileDefinition, Map<string, Piece[]>>();

  constructor(
    private readonly map: LevelFile,
    private readonly orientation: Orientation,
    private readonly findTile: FindTile,
    private readonly tilesets: Tilesets,
    private readonly reading: Reading,
  ) {}

  async read(listed: Fields, layer: Layer): Promise<ObjectEntry> {
    const object = await resolveObject(listed, this.map, this.reading);
    const { figure, where } = object;
    const inherited = await this.templateTile(object);
    const tile = object.gid ? this.findTile(object.gid, layer.where) : inherited;
    const gid = object.gid || (object.template?.gid ?? 0);

    const width = tile ? object.width || imageSize(tile, where)[0] : figure.width;
    const height = tile ? object.height || imageSize(tile, where)[1] : figure.height;
    // A shape is projected before it is turned. A tile's image is not projected at all.
    const { projection } = this.orientation;
    const pieces = tile
      ? this.tilePieces(tile, gid, [width, height], where)
      : [{ placed: placeFigure(figure, { ...projection, x: 0, y: 0 }, this.reading.warnings) }];

    const className = object.className || inherited?.label.class || tile?.label.class || '';
    const anchor = apply(projection, object.x, object.y);
    const frame = { x: layer.x + anchor.x, y: layer.y + anchor.y, angle: toRadians(object.degrees) };
    const source = {
      ...this.reading.classes.label(object.name, className, ...object.properties, tile?.ownProperties),
      id: object.id,
      kind: tile ? 'tile' : figure.kind,
      layer: layer.labels[0].name,
      placed: within(where, () => placePieces(pieces, frame)),
      x: frame.x,
      y: frame.y,
      width,
      height,
      visible: layer.visible && object.visible,
      ...(tile && { tile: describeTile(tile, gid) }),
      ...(figure.kind === 'text' && { text: object.text }),
    };
    return { source, layer, frame, pieces };
  }

  private async templateTile({ template }: ResolvedObject): Promise<TileDefinition | undefined> {
    if (!template?.gid) return undefined;
    const { file, gid } = template;
    if (!this.templateTiles.has(file)) {
      const entries = file.root.has('tileset') ? [file.root.record('tileset')] : [];
      this.templateTiles.set(file, await this.tilesets.open(entries, file));
    }
    return this.templateTiles.get(file)!(gid, file.root.where);
  }

  private tilePieces(tile: TileDefinition, gid: number, size: [number, number], where: string): Piece[] {
    const known = this.pieces.get(tile) ?? new Map<string, Piece[]>();
    const key = `${gid} ${size}`;
    const pieces =
      known.get(key) ?? piecesInObject(tile, gid, size, this.orientation, where, this.reading.warnings);
    this.pieces.set(tile, known.set(key, pieces));
    return pieces;
  }
}
