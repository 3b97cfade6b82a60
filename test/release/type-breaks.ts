// Asks the compiler whether the new declarations can stand in for the released ones. Two things make a plain
// assignment the wrong question, so the released declarations are first rewritten into a contract:
// - The parameters of methods and constructors are compared loosely, and a narrowed one would pass. Those of function
//   types are compared strictly, so each becomes one.
// - A user's Grid comes from the new package, with all its new members. So wherever a signature names a class, it
//   comes to mean the new class, and the released one remains as a shape that the new one must have.
import { join } from 'node:path';
import ts from 'typescript';
import { compile, Declarations, isType, isValue, specifier } from './declarations';
import type { Package } from './packages';

/** Unions in results that may gain members, since each new reader adds a format. */
const OPEN_UNIONS = ['GridFile.format', 'VoxelFile.format', 'GraphFile.format'];

const ANY_CLASS = 'abstract new (...parts: never) => infer Shape';

/** The compiler's complaints about a program that uses all of `before`, and is compiled against `after`. */
export function typeBreaks(before: Package, after: Package): string[] {
  const declarations = new Declarations(before);
  const heirs = new Map<ts.Node, string>();
  const probes = before.modules.flatMap((subpath) =>
    [...declarations.exportsOf(before, subpath)].flatMap(([name, symbol]) => {
      const [old, now] = [before, after].map((one) => `import(${specifier(one, subpath)}).${name}`);
      for (const declaration of symbol.declarations ?? []) heirs.set(declaration, now);
      return probesFor(symbol, old, now).map((code) => ({ name: `${subpath} ${name}`, code }));
    }),
  );

  const sources = declarations.program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(before.folder));
  const texts = new Map(sources.map((source) => [source.fileName, contractOf(source, heirs)]));
  const probeFile = join(before.folder, 'probes.ts');
  texts.set(probeFile, probes.map(({ code }) => code).join('\n'));

  const program = compile([probeFile], texts);
  return [...texts.keys()].flatMap((file) => {
    const source = program.getSourceFile(file)!;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map((error) => {
      const place = file === probeFile ? probes[source.getLineAndCharacterOfPosition(error.start!).line].name : file;
      return `${place}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n').replace(/import\(".*?"\)\./g, '')}`;
    });
  });
}

/** One line for each promise: the new value serves as the old, and what users built as the old type is of the new. */
function probesFor(symbol: ts.Symbol, old: string, now: string): string[] {
  const probes = isValue(symbol) ? [`(value: typeof ${now}): typeof ${old} => value;`] : [];
  if (!isType(symbol)) return probes;
  const all = symbol.declarations!.flatMap((one) => (one as ts.InterfaceDeclaration).typeParameters ?? []);
  const required = all.filter((parameter) => !parameter.default);
  for (const given of required.length < all.length ? [all, required] : [all]) {
    const names = typeArguments(given);
    const bounded = given.map(({ name, constraint }) => `${name.text} extends ${constraint?.getText() ?? 'unknown'}`);
    probes.push(`${angled(bounded.join(', '))}(value: ${old}${names}): ${now}${names} => value;`);
  }
  return probes;
}

function contractOf(source: ts.SourceFile, heirs: Map<ts.Node, string>): string {
  const statements = source.statements.map((statement) => {
    if (ts.isClassDeclaration(statement)) return classContract(statement, heirs.get(statement));
    if (!ts.isInterfaceDeclaration(statement)) return statement.getText();
    const members = statement.members.map((member) => {
      const name = member.name?.getText();
      if (!OPEN_UNIONS.includes(`${statement.name.text}.${name}`)) return strictMember(member);
      return `${member.getText().replace(/;$/, '')} | ${heirs.get(statement)}['${name}'];`;
    });
    return `${source.text.slice(statement.getStart(), statement.members.pos)} ${members.join('\n')} }`;
  });
  return statements.join('\n');
}

/** A class as a type, which is its heir, and as a value, whose instances have the released shape. */
function classContract(node: ts.ClassDeclaration, heir: string | undefined): string {
  const name = node.name!.text;
  const [parameters, names] = [typeParameters(node.typeParameters), typeArguments(node.typeParameters)];
  const base = node.heritageClauses?.[0].types[0];
  const baseShape =
    base && `(typeof ${base.expression.getText()}${typeArgumentsOf(base)} extends ${ANY_CLASS} ? Shape : never)`;
  const members = node.members.filter((member) => member.name && !ts.isPrivateIdentifier(member.name));
  const isStatic = (member: ts.ClassElement) => (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
  const body = (some: ts.ClassElement[]) => `{ ${some.map(strictMember).join('\n')} }`;

  const shape = `${body(members.filter((member) => !isStatic(member)))}${baseShape ? ` & ${baseShape}` : ''}`;
  const constructor = node.members.find(ts.isConstructorDeclaration);
  const signature = constructor
    ? `new ${parameters}(${listOf(constructor.parameters)})`
    : `abstract new ${parameters}(...parts: never)`;
  return `
    type ${name}${parameters} = ${heir ? heir + names : shape};
    declare const ${name}: (${signature} => ${shape}) & ${body(members.filter(isStatic))};`;
}

function strictMember(member: ts.ClassElement | ts.TypeElement): string {
  if (ts.isPropertyDeclaration(member) && member.initializer) return member.getText().replace(' = ', ': ');
  if (!ts.isMethodDeclaration(member) && !ts.isMethodSignature(member)) return member.getText();
  const signature = `${typeParameters(member.typeParameters)}(${listOf(member.parameters)})`;
  return `${member.name.getText()}${member.questionToken ? '?' : ''}: ${signature} => ${member.type!.getText()};`;
}

type TypeParameters = readonly ts.TypeParameterDeclaration[];

const listOf = (nodes: readonly ts.Node[]) => nodes.map((node) => node.getText()).join(', ');
const angled = (list: string) => list && `<${list}>`;
const typeParameters = (list: TypeParameters = []) => angled(listOf(list));
const typeArguments = (list: TypeParameters = []) => angled(listOf(list.map(({ name }) => name)));
const typeArgumentsOf = (base: ts.ExpressionWithTypeArguments) => angled(listOf(base.typeArguments ?? []));
