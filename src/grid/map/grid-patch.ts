import { volumeOf, type Box } from '../../core/map/boxes';
import type { GridStore } from './grid-store';
import { editedBoxes, packBoxes, unpackBoxes } from '../../cells/map/box-list';
import { applyLinks, patchLinks, type LinkPatch } from '../../cells/map/link-patch';

const DIRECTIONS = 8;

/** What some boxes of a grid hold. */
export interface GridPatch {
  readonly boxes: Int32Array;
  /** A terrain for each cell, box after box and row after row. */
  readonly terrains: Uint8Array;
  /** The forbidden steps of the same cells, if the grid has ever had one. */
  readonly barred: Uint8Array | undefined;
  readonly links: LinkPatch | undefined;
}

export function patchGrid(store: GridStore, since: number): GridPatch {
  const edited = editedBoxes(store.journal, since);
  // Boxes that overlap can add up to many times the grid.
  const boxes = cellCount(edited) < store.cells.length ? edited : [wholeOf(store)];
  return describeBoxes(store, boxes, patchLinks(store.links, edited));
}

export function applyGridPatch(store: GridStore, { boxes, terrains, barred, links }: GridPatch): void {
  let at = 0;
  for (const box of unpackBoxes(boxes)) {
    const end = at + volumeOf(box);
    store.write(box, terrains.subarray(at, end));
    if (barred) writeBarred(store, box, barred.subarray(at, end));
    at = end;
  }
  if (links) applyLinks(store.links, links);
}

function wholeOf({ width, height }: GridStore): Box {
  return { min: [0, 0, 0], max: [width - 1, height - 1, 0] };
}

function cellCount(boxes: readonly Box[]): number {
  return boxes.reduce((count, box) => count + volumeOf(box), 0);
}

function describeBoxes(store: GridStore, boxes: readonly Box[], links: LinkPatch | undefined): GridPatch {
  const { width, cells, barred } = store;
  const gather = (layer: Uint8Array): Uint8Array => {
    const values = new Uint8Array(cellCount(boxes));
    let at = 0;
    for (const { min, max } of boxes) {
      for (let y = min[1]; y <= max[1]; y++) {
        const row = layer.subarray(y * width + min[0], y * width + max[0] + 1);
        values.set(row, at);
        at += row.length;
      }
    }
    return values;
  };
  return { boxes: packBoxes(boxes), terrains: gather(cells), barred: barred && gather(barred), links };
}

function writeBarred(store: GridStore, { min, max }: Box, barred: Uint8Array): void {
  let at = 0;
  for (let y = min[1]; y <= max[1]; y++) {
    for (let x = min[0]; x <= max[0]; x++) {
      const steps = barred[at++];
      if (steps === (store.barred?.[y * store.width + x] ?? 0)) continue;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        store.setMove(x, y, direction, (steps & (1 << direction)) === 0);
      }
    }
  }
}
