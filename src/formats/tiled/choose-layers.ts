import { fail } from '../input/format-error';
import { quote, quoteAll } from '../input/printable';
import type { OptionName, TiledOptions } from '../options';
import type { Layer, TiledDocument } from './document';

/** The options that say what blocks. Any one of them settles a map with several layers. */
export const CHOICES = ['layers', 'blocked', 'passable', 'property'] as const satisfies OptionName[];

/** Whether the user has said anything about what blocks. */
export function hasChoice(options: TiledOptions): boolean {
  return CHOICES.some((option) => options[option] !== undefined);
}

/** A layer's name with those of its groups. */
export function fullName(layer: Layer): string {
  return layer.path.join('/');
}

/** The tile layers whose tiles may block, bottom first. */
export function chooseLayers({ layers, place }: TiledDocument, options: TiledOptions): Layer[] {
  const tileLayers = layers.filter(({ type }) => type === 'tiles');
  if (!hasChoice(options) && tileLayers.length !== 1) {
    fail(place, `cannot tell which layers block; ${listOf(layers)}`, CHOICES);
  }
  if (!options.layers) return tileLayers;
  const chosen = new Set(options.layers.flatMap((name) => tileLayersNamed(name, layers, place)));
  return tileLayers.filter((layer) => chosen.has(layer));
}

/** The tile layers that a name stands for: one, or all in a group. */
function tileLayersNamed(name: string, layers: Layer[], place: string): Layer[] {
  const named = layersNamed(name, layers);
  if (named.length === 0) fail(place, `no layer is named ${quote(name)}; ${listOf(layers)}`);
  const names = [...new Set(named.map(fullName))];
  if (names.length > 1) fail(place, `${quote(name)} could be any of the layers ${quoteAll(names)}; name one in full`);
  const [{ path, place: layerPlace }] = named;
  const members = layers.filter((layer) => layer.type === 'tiles' && path.every((part, at) => layer.path[at] === part));
  if (members.length === 0) fail(layerPlace, `${quote(name)} holds no tiles, and only tiles block; ${listOf(layers)}`);
  return members;
}

/** A full name wins over a layer's own name, and either over one in another letter case. */
function layersNamed(name: string, layers: Layer[]): Layer[] {
  for (const fold of [(text: string): string => text, (text: string): string => text.trim().toLowerCase()]) {
    for (const nameOf of [fullName, ({ path }: Layer): string => path[path.length - 1]]) {
      const named = layers.filter((layer) => fold(nameOf(layer)) === fold(name));
      if (named.length > 0) return named;
    }
  }
  return [];
}

function listOf(layers: Layer[]): string {
  const names = layers.filter(({ type }) => type === 'tiles').map(fullName);
  return names.length > 0 ? `the tile layers are ${quoteAll(names)}` : 'the map has no tile layer';
}
