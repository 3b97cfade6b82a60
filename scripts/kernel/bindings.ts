// Writes in TypeScript what each index of assembly/ exports, as the compiler has understood it: the signatures of
// functions, the values of constants and enums, and the offsets of records. So the boundary is declared only once.
import * as compiler from 'assemblyscript';

const INDEX = /^assembly\/([^/]+)\/index$/;

/** Gives the value of a constant global, by its internal name. */
export type ConstantReader = (name: string) => number;

/** The text of the bindings of each folder whose index is part of a compiled program. */
export function bindingsOf(program: compiler.Program, readConstant: ConstantReader): Map<string, string> {
  const bindings = new Map<string, string>();
  for (const [name, file] of program.filesByName) {
    const folder = INDEX.exec(name)?.[1];
    if (folder) bindings.set(folder, describeIndex(program, file, readConstant));
  }
  return bindings;
}

function describeIndex(program: compiler.Program, index: compiler.File, readConstant: ConstantReader): string {
  const base = index.exportsStar?.map(({ internalName }) => INDEX.exec(internalName)?.[1]).find(Boolean);
  const files = [index, ...(index.exportsStar ?? []).filter(({ internalName }) => !INDEX.test(internalName))];
  const values: string[] = [];
  const exported: string[] = base ? [] : ['  readonly memory: WebAssembly.Memory;'];
  const imported: string[] = [];
  for (const [name, element] of files.flatMap((file) => [...(file.exports ?? [])])) {
    if (element instanceof compiler.FunctionPrototype) {
      (element.bodyNode ? exported : imported).push(`  ${name}${signatureOf(element, !element.bodyNode)};`);
    } else if (element instanceof compiler.Global) {
      values.push(`export const ${name} = ${readConstant(element.internalName)};`);
    } else {
      const members =
        element instanceof compiler.ClassPrototype
          ? offsetsOf(program.resolver.resolveClass(element, null) as compiler.Class)
          : [...(element.members ?? [])].map(
              ([key, member]) => `${key} = ${Number((member as compiler.EnumValue).constantIntegerValue)}`,
            );
      values.push(`export const enum ${name} { ${members.join(', ')} }`);
    }
  }
  return [
    '// Generated from assembly/ by `npm run build:kernel`. The offsets of records are in bytes.',
    ...(base ? [`import type { Kernel as Base } from '../../${base}/generated/bindings';`] : []),
    ...values,
    `export interface Kernel ${base ? 'extends Base ' : ''}{\n${exported.join('\n')}\n}`,
    ...(imported.length > 0 ? [`export interface Imports {\n${imported.join('\n')}\n}`] : []),
    '',
  ].join('\n');
}

/** Wasm takes a boolean for a `bool`, but hands one over as a number. */
function signatureOf(prototype: compiler.FunctionPrototype, isImport: boolean): string {
  const [{ signature }] = prototype.instances?.values() ?? [];
  const typeOf = (type: compiler.Type, toKernel: boolean): string => {
    if (type === compiler.Type.void) return 'void';
    if (type.isIntegerValue && type.size === 64) return 'bigint';
    return type.isBooleanValue && toKernel ? 'boolean' : 'number';
  };
  const parameters = prototype.functionTypeNode.parameters.map(({ name }, index) => {
    const type = signature.parameterTypes[index];
    return `${name.text}: ${typeOf(type, !isImport)} /* ${type.classReference?.name ?? type} */`;
  });
  return `(${parameters.join(', ')}): ${typeOf(signature.returnType, isImport)}`;
}

function offsetsOf(record: compiler.Class): string[] {
  const fields = [...(record.members?.values() ?? [])].flatMap((member) =>
    member instanceof compiler.PropertyPrototype && member.instance?.isField ? [member.instance] : [],
  );
  return [...fields.map(({ name, memoryOffset }) => `${name} = ${memoryOffset}`), `bytes = ${record.nextMemoryOffset}`];
}
