import { FAILSAFE_SCHEMA, load, type YAMLException } from 'js-yaml';
import { fail, messageOf } from '../input/format-error';
import { isObject, type JsonObject, listAt, scalarText } from '../input/json';
import { checkLimit, LIMITS } from '../input/limits';
import { numberOf } from '../input/lines';
import { eitherOf, quote } from '../input/printable';

const MODES = ['trinary', 'scale', 'raw'] as const;
const SWITCHES = new Map([
  ['0', false],
  ['false', false],
  ['1', true],
  ['true', true],
]);
/** A description has some seven lines. */
const LONGEST = 2 ** 20;

/** What the YAML file of a ROS map says. */
export interface MapDescription {
  image: string;
  resolution: number;
  pose: [x: number, y: number, yaw: number];
  mode: (typeof MODES)[number];
  /** Whether light pixels are the occupied ones. */
  negate: boolean;
  /** From 0 to 1: a pixel is free below the one, and occupied above the other. */
  freeBelow: number;
  occupiedAbove: number;
}

/** Reads the keys that the map server requires, and `mode`. */
export function parseDescription(text: string): MapDescription {
  const yaml = parseYaml(text);
  const image = scalarText(yaml.image) || fail('image', `expected a picture's path, but found ${quote(yaml.image)}`);
  const number = (key: string, what: string): number => numberOf(key, scalarText(yaml[key]), what);
  const resolution = number('resolution', 'the metres a pixel');
  if (resolution <= 0) fail('resolution', `expected more than 0 metres a pixel, but found ${resolution}`);
  const origin = listAt('origin', yaml.origin);
  if (origin.length !== 3) fail('origin', `expected [x, y, yaw], but the list's length is ${origin.length}`);
  const [x, y, yaw] = origin.map((value, at) => numberOf(`origin[${at}]`, scalarText(value), 'the origin'));
  const freeBelow = number('free_thresh', 'the threshold');
  const occupiedAbove = number('occupied_thresh', 'the threshold');
  if (freeBelow < 0 || freeBelow > occupiedAbove || occupiedAbove > 1) {
    fail(
      'free_thresh',
      `expected 0 <= free_thresh <= occupied_thresh <= 1, but found ${freeBelow} and ${occupiedAbove}`,
    );
  }
  const negate =
    SWITCHES.get(scalarText(yaml.negate)?.toLowerCase() ?? '') ??
    fail('negate', `expected 0 or 1, but found ${quote(yaml.negate)}`);
  const mode =
    MODES.find((name) => name === scalarText(yaml.mode ?? 'trinary')?.toLowerCase()) ??
    fail('mode', `expected ${eitherOf(MODES)}, but found ${quote(yaml.mode)}`);
  return { image, resolution, pose: [x, y, yaw], mode, negate, freeBelow, occupiedAbove };
}

/** Every scalar stays text, so that a picture named `001` keeps its name. */
function parseYaml(text: string): JsonObject {
  checkLimit(undefined, text.length, LONGEST, 'characters of YAML');
  let yaml: unknown;
  try {
    yaml = load(text, { schema: FAILSAFE_SCHEMA, maxDepth: LIMITS.nesting });
  } catch (error) {
    const { mark, reason = messageOf(error) } = error as Partial<YAMLException>;
    fail(mark && mark.line + 1, `broken YAML: ${reason.slice(0, 200)}`);
  }
  if (!isObject(yaml)) fail(1, 'expected a ROS map, with keys such as "image" and "resolution"');
  return yaml;
}
