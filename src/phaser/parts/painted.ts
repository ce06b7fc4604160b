import type { Json } from '../../core/model/entity';
import { copyData } from '../../core/model/record/data';
import { Artwork } from '../../themes/artwork';
import { type Layer, LAYER_NAMES } from '../../themes/rule';
import type { Session } from '../session';
import type { CompactTile } from '../stage/compact-tile';
import type { Stage } from '../stage/stage';

/** The part that draws the tiles painted on a prefab. Any generator or option that places prefabs includes it. */
export const painted = {
  name: 'painted',
  Artwork,
  /** @internal */
  onStage(_: Session, stage: Stage): void {
    if (stage.painter.artwork) giveProperties(stage, stage.painter.artwork);
  },
};

/**
 * Gives each Tile its own copy of its properties from the map editor, when the game first reads them. They are removed
 * when the cell's terrain changes.
 */
function giveProperties(stage: Stage, artwork: Artwork): void {
  const { layers } = stage.tiles;
  const given = new WeakMap<CompactTile, string[]>();
  layers.forEach(({ data, name }, at) => {
    const usual = (LAYER_NAMES as readonly string[]).indexOf(name);
    const layer: Layer = usual < 0 ? at + 1 : usual;
    data.propertiesOf = (tile): Record<string, Json> => {
      const said = artwork.propertiesAt(stage.window.x + tile.x, stage.window.y + tile.y, layer, tile.index);
      // Collision comes from the level, not from the tile's properties.
      delete said.ge_collide;
      given.set(tile, Object.keys(said));
      return copyData(said, 'The properties of a tile');
    };
  });
  stage.follow('terrain', ({ x, y }) => {
    for (const { rows } of layers) {
      const tile = rows[y - stage.window.y]?.[x - stage.window.x];
      for (const name of (tile && given.get(tile)?.splice(0)) ?? []) delete tile!.properties[name];
    }
  });
}
