import { pathToFileURL } from 'node:url';

/** Runs the sample that this host was started for, and gives its exports. */
export function importSample() {
  return import(pathToFileURL(process.argv[2]).href);
}
