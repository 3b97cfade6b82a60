// What cost layers add to places. The host keeps a table for each layer, and writes it when the layer has changed.

import { PAGE_BITS, PAGE_PLACES } from '../search/nodes';

/** One layer: a 32-bit float for each place, in pages. */
@unmanaged
export class ExtraTable {
  /** For each page of places the address of its floats. The first kilobyte of memory, at 0, serves as a page of zeros. */
  directory: usize;
  pageCount: u32;

  @inline pageOf(place: u32): usize {
    return place >> PAGE_BITS < this.pageCount
      ? load<usize>(this.directory + (place >> PAGE_BITS) * sizeof<usize>())
      : 0;
  }
}

/** What a place costs in all the tables from `first` up to `end`. */
export function extraAt(first: usize, end: usize, place: u32): f64 {
  let extra: f64 = 0;
  for (let at = first; at < end; at += offsetof<ExtraTable>()) {
    extra += load<f32>(changetype<ExtraTable>(at).pageOf(place) + (place & (PAGE_PLACES - 1)) * sizeof<f32>());
  }
  return extra;
}
