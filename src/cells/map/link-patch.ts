import { volumeOf, type Box } from '../../core/map/boxes';
import { compareLinks, type CellLink, type CellLinks } from './cell-links';
import { ChunkTable } from '../../core/map/chunk-table';
import type { Point3 } from '../../core/input/points';

/**
 * All the links among some cells. The journal names both ends of a link that is made or removed, each as a box of one
 * cell, so these take in every link that has changed.
 */
export interface LinkPatch {
  /** x, y and z of each cell. */
  readonly cells: Int32Array;
  readonly links: readonly CellLink[];
}

/** Gives `undefined` for a map that has never had a link. */
export function patchLinks(links: CellLinks, edited: readonly Box[]): LinkPatch | undefined {
  if (links.version === 0) return undefined;
  const cells = new Int32Array(edited.flatMap((box) => (volumeOf(box) === 1 ? box.min : [])));
  return { cells, links: linksAmong(links, cells) };
}

export function applyLinks(links: CellLinks, patch: LinkPatch): void {
  const old = linksAmong(links, patch.cells);
  // Most edits are of terrain. Making the same links again would cost a prepared finder what it has built.
  if (old.length === patch.links.length && old.every((link, index) => compareLinks(link, patch.links[index]) === 0))
    return;
  for (const { from, to } of old) links.unlink(from, to);
  for (const { from, to, cost, terrain } of patch.links) links.link(from, to, cost, true, terrain);
}

function linksAmong(links: CellLinks, cells: Int32Array): CellLink[] {
  const among = new ChunkTable<true>();
  const leaving: (readonly CellLink[])[] = [];
  for (let at = 0; at < cells.length; at += 3) {
    const cell: Point3 = [cells[at], cells[at + 1], cells[at + 2]];
    if (!among.get(...cell)) leaving.push(links.leaving(...cell));
    among.set(...cell, true);
  }
  return leaving.flat().filter(({ to }) => among.get(...to));
}
