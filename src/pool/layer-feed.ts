// Cost layers on their way to a worker. It keeps a copy of each, and is sent only the tiles that have changed.
import { LayerStore } from '../core/layers/layer-store';
import { TILE_CELLS } from '../core/layers/tiles';
import { ChunkTable } from '../core/map/chunk-table';

/** A worker forgets the layers that were used longest ago, beyond this many. */
const MAX_LAYERS = 64;

export interface LayerPatch {
  readonly id: number;
  readonly axes: 1 | 2 | 3;
  /** Whether it holds all of the layer. */
  readonly isWhole: boolean;
  /** The x, y and z of each tile, and then all their cells. */
  readonly tiles: Int32Array;
  readonly values: Float32Array;
}

export interface LayerNews {
  readonly patches: readonly LayerPatch[];
  readonly forgotten: readonly number[];
}

/** Remembers which layers one worker has, and as of when. */
export class LayerFeed {
  /** In the order of their last use. */
  readonly #sent = new Map<LayerStore, { readonly id: number; readonly version: number }>();
  #nextId = 0;

  /** What the worker lacks of these layers. */
  next(layers: ReadonlySet<LayerStore>): LayerNews {
    const sent = this.#sent;
    const patches: LayerPatch[] = [];
    for (const layer of layers) {
      const { id, version } = sent.get(layer) ?? { id: this.#nextId++, version: -1 };
      if (version !== layer.version) patches.push(patchOf(layer, id, version));
      sent.delete(layer);
      sent.set(layer, { id, version: layer.version });
    }
    const surplus = [...sent].slice(0, Math.max(sent.size - Math.max(MAX_LAYERS, layers.size), 0));
    for (const [layer] of surplus) sent.delete(layer);
    return { patches, forgotten: surplus.map(([, { id }]) => id) };
  }

  /** The number by which the worker knows a layer of the latest news. */
  idOf(layer: LayerStore): number {
    return this.#sent.get(layer)?.id as number;
  }
}

function patchOf(layer: LayerStore, id: number, since: number): LayerPatch {
  const changed = new ChunkTable<unknown>();
  const isWhole = !layer.changesSince(since, (x, y, z) => changed.set(x, y, z, true));
  const sent = isWhole ? layer.tiles : changed;
  const tiles = new Int32Array(3 * sent.size);
  const values = new Float32Array(TILE_CELLS * sent.size);
  let index = 0;
  sent.forEach((_, x, y, z) => {
    tiles.set([x, y, z], 3 * index);
    values.set(layer.tiles.get(x, y, z)?.values ?? [], TILE_CELLS * index++);
  });
  return { id, axes: layer.tiling.axes, isWhole, tiles, values };
}

/** Brings a worker's layers, by their ids, up to date. */
export function applyLayerNews(layers: Map<number, LayerStore>, { patches, forgotten }: LayerNews): void {
  for (const id of forgotten) layers.delete(id);
  for (const { id, axes, isWhole, tiles, values } of patches) {
    const layer = layers.get(id) ?? new LayerStore(axes);
    layers.set(id, layer);
    if (isWhole) layer.clear();
    for (let index = 0; 3 * index < tiles.length; index++) {
      const cells = layer.tiling.cellsOf(tiles[3 * index], tiles[3 * index + 1], tiles[3 * index + 2]);
      layer.write(cells, values.subarray(TILE_CELLS * index));
    }
  }
}
