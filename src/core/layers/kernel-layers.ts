import { ExtraTable } from '../generated/bindings';
import type { Place } from '../moves/moves';
import type { Address, Handle } from '../wasm/kernel';
import { KernelTable } from './kernel-table';
import type { LayerCells } from './layer-cells';
import type { LayerHost, Planes, QueryLayers } from './layer-host';
import { Stencil } from './stencil';

/** The kernel takes no memory back, so beyond these a new layer takes over from the one that was used longest ago. */
const MAX_TABLES = 64;
const MAX_STENCILS = 4;
/** Jumps address a bit in 32 bits. */
const JUMPS_REACH = 2 ** 29;
const CACHE_LINE = 64;
/** The tiles in one piece of copying or drawing: about 0.2 ms. */
const PIECE = 32;

/** The copies of layers in one encoding. They stay between queries, and each follows its layer's journal. */
export class KernelLayers {
  /** Both of these are in the order of their last use. */
  readonly #tables = new Map<LayerCells, KernelTable>();
  readonly #stencils: Stencil[] = [];
  readonly #sparePages: Address[] = [];
  /** The list of tables that the search in focus reads. */
  #list: Address = 0;
  #listCapacity = 0;
  #shown: Stencil | undefined;

  constructor(private readonly encoding: LayerHost) {}

  /** Does ahead of `show` what would take it long, and yields between short pieces. Searches may run between them. */
  *takeIn(extras: QueryLayers, mayJump: boolean): Iterator<void> {
    const { layers, zones } = extras;
    for (const layer of layers) {
      const table = this.#tableOf(layer, layers);
      while (!table.copy(PIECE)) yield;
    }
    if (!this.encoding.planes || !(zones || mayJump)) return;
    const stencil = this.#stencilOf(layers);
    stencil.follow(extras);
    while (!stencil.draw(PIECE)) yield;
  }

  /** @param mayJump whether the search could skip places, and so must see the layers in the planes */
  show(extras: QueryLayers, handle: Handle, mayJump: boolean): void {
    const { encoding } = this;
    const { layers, zones } = extras;
    const tables = layers.map((layer) => this.#tableOf(layer, layers));
    for (const table of tables) table.copy(Infinity);
    if (tables.length > this.#listCapacity) {
      this.#listCapacity = 2 * tables.length;
      this.#list = encoding.kernel.take(this.#listCapacity * ExtraTable.bytes);
    }
    let at = this.#list;
    for (const { directory, pageCount } of tables) {
      encoding.integers[(at + ExtraTable.directory) >> 2] = directory;
      encoding.integers[(at + ExtraTable.pageCount) >> 2] = pageCount;
      at += ExtraTable.bytes;
    }
    encoding.kernel.setExtras(handle, this.#list, at);
    if (encoding.planes && (zones || mayJump)) (this.#shown = this.#stencilOf(layers)).show(extras);
  }

  hide({ zones }: QueryLayers, avoided: readonly Place[]): void {
    // A point that is no longer avoided has been opened, even if a zone holds it too.
    this.#shown?.hide(zones ? avoided : []);
    this.#shown = undefined;
  }

  /** Hears that the encoding's own planes have changed in a rectangle. */
  edited(minX: number, minY: number, maxX: number, maxY: number): void {
    for (const stencil of this.#stencils) stencil.redo(minX - 1, minY - 1, maxX + 1, maxY + 1);
  }

  /** Only a first stencil is ever made out of the reach of jumps. */
  allowsJumps(): boolean {
    if (this.#stencils.length === 0) {
      this.encoding.focus(undefined);
      this.#stencils.push(new Stencil(this.encoding));
    }
    return this.#stencils[0].end <= JUMPS_REACH;
  }

  #tableOf(layer: LayerCells, inUse: readonly LayerCells[]): KernelTable {
    const tables = this.#tables;
    let table = tables.get(layer);
    if (!table && tables.size >= MAX_TABLES) {
      const oldest = [...tables.keys()].find((other) => !inUse.includes(other));
      table = oldest && tables.get(oldest);
      if (oldest) tables.delete(oldest);
    }
    table ??= new KernelTable(this.encoding, this.#sparePages);
    tables.delete(layer);
    tables.set(layer, table);
    table.follow(layer);
    return table;
  }

  #stencilOf(layers: readonly LayerCells[]): Stencil {
    const stencils = this.#stencils;
    const { kernel, planes } = this.encoding;
    const index = stencils.findIndex((stencil) => stencil.holds(layers) || stencil.holds([]));
    const hasRoom = kernel.bytesTaken() + (planes as Planes).planesBytes() < JUMPS_REACH - CACHE_LINE;
    const mayAdd = stencils.length === 0 || (stencils.length < MAX_STENCILS && hasRoom);
    const stencil = index < 0 && mayAdd ? new Stencil(this.encoding) : stencils.splice(Math.max(index, 0), 1)[0];
    stencils.push(stencil);
    return stencil;
  }
}
