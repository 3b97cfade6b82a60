import ts from 'typescript';
import type { Package } from './packages';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
  types: [],
};

/** The standard library takes longer to parse than all the rest. */
const libraryFiles = new Map<string, ts.SourceFile | undefined>();

/** Compiles `roots`. The `texts` stand in for the files of their names. */
export function compile(roots: string[], texts = new Map<string, string>()): ts.Program {
  const host = ts.createCompilerHost(OPTIONS, true);
  const { getSourceFile } = host;
  host.readFile = (file) => texts.get(file) ?? ts.sys.readFile(file);
  host.getSourceFile = (file, version) => {
    if (!file.includes('/typescript/lib/')) return getSourceFile(file, version);
    if (!libraryFiles.has(file)) libraryFiles.set(file, getSourceFile(file, version));
    return libraryFiles.get(file);
  };
  return ts.createProgram(roots, OPTIONS, host);
}

export function declarationFile(of: Package, subpath: string): string | undefined {
  return of.resolve(subpath, 'import', 'types');
}

/** What an `import` in a probe names to get a module's declarations. */
export function specifier(of: Package, subpath: string): string {
  return JSON.stringify(declarationFile(of, subpath)?.replace(/\.d\.ts$/, '.js') ?? subpath);
}

/** The declarations of some packages, in one program. */
export class Declarations {
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;

  constructor(...packages: Package[]) {
    this.program = compile(packages.flatMap((one) => one.modules.flatMap((path) => declarationFile(one, path) ?? [])));
    this.checker = this.program.getTypeChecker();
  }

  /** A module's values and types by name, without the default export, which only repeats them. */
  exportsOf(of: Package, subpath: string): Map<string, ts.Symbol> {
    const source = this.program.getSourceFile(declarationFile(of, subpath) ?? '');
    const module = source && this.checker.getSymbolAtLocation(source);
    const symbols = module ? this.checker.getExportsOfModule(module) : [];
    const original = (symbol: ts.Symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
    return new Map(symbols.filter(({ name }) => name !== 'default').map((symbol) => [symbol.name, original(symbol)]));
  }

  /** Whether a package, and not the standard library, declares this. */
  isOwn(symbol: ts.Symbol | undefined): boolean {
    const source = symbol?.declarations?.[0]?.getSourceFile();
    return source !== undefined && !this.program.isSourceFileDefaultLibrary(source);
  }
}

export const isValue = (symbol: ts.Symbol) => (symbol.flags & ts.SymbolFlags.Value) !== 0;
export const isType = (symbol: ts.Symbol) => (symbol.flags & ts.SymbolFlags.Type) !== 0;
