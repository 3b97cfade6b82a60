// Writes the API reference, from the TSDoc of every entry point, as static pages in build/api/.
import { resolve } from 'node:path';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { ENTRY_POINTS } from './entry-points';

const FOLDER = 'build/api';

const specifiers = new Map(
  ENTRY_POINTS.map(({ specifier, source, members }) => [resolve(members ?? source), specifier]),
);

const typedoc = await Application.bootstrap({
  entryPoints: [...specifiers.keys()].map((file) => file.replaceAll('\\', '/')),
  readme: 'none',
  includeVersion: true,
  excludeInternal: true,
  excludeProtected: true,
  excludeExternals: true,
  disableSources: true,
  sortEntryPoints: false,
  // `npm run typecheck` does that. Here it would need the benchmarks' peers and the built package.
  skipErrorChecking: true,
  // Base classes and helper types are left out of the exports on purpose. Their members show where they are inherited.
  validation: { notExported: false },
});

// A module goes by what users write after `from`, and not by the path of its source.
typedoc.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName;
  reflection.name = specifiers.get(resolve(file ?? '')) ?? reflection.name;
});

const project = await typedoc.convert();
if (project) {
  typedoc.validate(project);
  await typedoc.generateDocs(project, FOLDER);
}
if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) process.exit(1);
console.log(`The API reference is at ${resolve(FOLDER, 'index.html')}`);
