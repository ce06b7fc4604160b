import type { Json } from '../../core/model/entity';
import { copyData } from '../../core/model/record/data';
import { Artwork } from '../../themes/artwork';
import { type Layer, LAYER_NAMES } from '../../themes/rule';
import type { Session } from '../session';
import type { CompactTile } from '../stage/compact-tile';
import type { Stage } from '../stage/stage';

/** The part that shows the tiles that an artist painted on a piece. It comes with whatever places pieces. */
export const painted = {
  name: 'painted',
  Artwork,
  /** @internal */
  onStage(_: Session, stage: Stage): void {
    if (stage.painter.artwork) giveProperties(stage, stage.painter.artwork);
  },
};

/** Each Tile gets its own copy of what the artist said of it, when the game first asks. That goes when its art does. */
function giveProperties(stage: Stage, artwork: Artwork): void {
  const { layers } = stage.tiles;
  const given = new WeakMap<CompactTile, string[]>();
  layers.forEach(({ data, name }, at) => {
    const usual = (LAYER_NAMES as readonly string[]).indexOf(name);
    const layer: Layer = usual < 0 ? at + 1 : usual;
    data.propertiesOf = (tile): Record<string, Json> => {
      const said = artwork.propertiesAt(stage.window.x + tile.x, stage.window.y + tile.y, layer, tile.index);
      // The level says what blocks.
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
