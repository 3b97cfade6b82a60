import { FLAG_NAMES, type FlagGroup, FLAGS } from './flags';
import { aligned } from './terminal';

const INTRODUCTION = `Cheapest paths on grids, in voxel worlds and over graphs.

Usage:
  wayvox path  FILE --from POINT --to POINT   find a path
  wayvox bench MAP [SCENARIOS]                run the scenarios, check every cost, report times
  wayvox bench DYNAMIC.scen                   the same for edits and queries in turn
  wayvox bench MAP [SCENARIOS] --agents N     move N agents at once, report arrivals and the sum of costs
  wayvox prepare FILE -o OUT                  save the map and its rules, ready for fast queries
  wayvox info  FILE                           describe a map: its size, layers and legend

Files:
  grids   Tiled .tmx .tmj .json, LDtk .ldtk, matrices .csv .json, drawings .txt, masks .png,
          ROS .yaml, Moving AI .map
  voxels  MagicaVoxel .vox, Luanti .mts, Minecraft .schem, Moving AI .3dmap
  graphs  DIMACS .gr
  any     .wayvox, from wayvox prepare or from save()`;

const ENDING = `Examples:
  wayvox path level.tmx --layer Walls --from -3,4 --to 20,11 --png route.png
  wayvox path house.mts --passable "doors:*" --climb "default:ladder*" --from 1,1,1 --to 5,9,4
  wayvox bench arena.map
  wayvox prepare arena.map --diagonal never -o arena.wayvox

Exit status: 0 done; 1 no path, a wrong cost, or an agent that did not arrive; 2 bad input.`;

const HEADINGS: Record<FlagGroup, string> = {
  path: 'For path:',
  bench: 'For bench:',
  prepare: 'For prepare, which also takes --any-angle:',
  reading: 'Reading the map:',
  rules: 'Rules, for path, bench and prepare:',
  general: 'General:',
};

/** The lines of `--help`. */
export function helpLines(): string[] {
  const rows = aligned(FLAG_NAMES.map((name) => [`  --${name} ${FLAGS[name].value ?? ''}`, FLAGS[name].help]));
  const sections = Object.entries(HEADINGS).map(([group, heading]) =>
    [heading, ...rows.filter((_, index) => FLAGS[FLAG_NAMES[index]].group === group)].join('\n'),
  );
  return [INTRODUCTION, ...sections, ENDING].join('\n\n').split('\n');
}
