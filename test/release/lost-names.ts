// A type that drops an optional member is still assignable both ways, yet `{ weight: 2 }` no longer compiles.
// So names are compared apart from types.
import ts from 'typescript';
import { Declarations, isType, isValue } from './declarations';
import type { Package } from './packages';

/** Every export, member and option of `before` that `after` does not declare, or no longer lets a user assign. */
export function lostNames(before: Package, after: Package): string[] {
  const declarations = new Declarations(before, after);
  const { checker } = declarations;
  const lost: string[] = [];
  const compared = new Map<ts.Type, Set<ts.Type>>();

  const objectsIn = (type: ts.Type): readonly ts.Type[] =>
    (type.isUnion() ? type.types : [type]).filter((one) => one.flags & ts.TypeFlags.StructuredType);
  const signaturesOf = (type: ts.Type) => [...type.getCallSignatures(), ...type.getConstructSignatures()];

  function compare(path: string, old: ts.Type, now: ts.Type): void {
    const seen = compared.get(old) ?? new Set();
    if (seen.has(now)) return;
    compared.set(old, seen.add(now));

    const candidates = objectsIn(now);
    for (const part of objectsIn(old)) {
      for (const member of part.getProperties().filter((one) => declarations.isOwn(one))) {
        const heirs = candidates.flatMap((candidate) => candidate.getProperty(member.name) ?? []);
        compareMember(`${path}.${member.name}`, member, heirs);
      }
      const heirs = candidates.flatMap(signaturesOf);
      // Overloads cannot be paired up. They are left to the check of assignability.
      if (signaturesOf(part).length === 1 && heirs.length === 1) compareCall(path, signaturesOf(part)[0], heirs[0]);
    }
  }

  function compareMember(path: string, old: ts.Symbol, heirs: ts.Symbol[]): void {
    if (old.name.startsWith('#')) return;
    if (heirs.length === 0) lost.push(`${path} is gone`);
    else if (!isReadonly(old) && heirs.every(isReadonly)) lost.push(`${path} has become read-only`);
    // In a union, several types may have a member of this name.
    else if (heirs.length === 1) compare(path, checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(heirs[0]));
  }

  function compareCall(path: string, old: ts.Signature, now: ts.Signature): void {
    old.parameters.forEach(({ name }, index) => {
      if (index >= now.parameters.length) lost.push(`${path}(${name}) is gone`);
      else compare(`${path}(${name})`, old.getTypeParameterAtPosition(index), now.getTypeParameterAtPosition(index));
    });
    compare(`${path}()`, old.getReturnType(), now.getReturnType());
  }

  for (const subpath of before.modules) {
    const heirs = declarations.exportsOf(after, subpath);
    for (const [name, old] of declarations.exportsOf(before, subpath)) {
      const [path, now] = [`${subpath} ${name}`, heirs.get(name)];
      if (!now || (isType(old) && !isType(now)) || (isValue(old) && !isValue(now))) {
        lost.push(`${path} is gone`);
        continue;
      }
      if (isType(old)) compare(path, checker.getDeclaredTypeOfSymbol(old), checker.getDeclaredTypeOfSymbol(now));
      if (isValue(old)) compare(path, checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now));
    }
  }
  return lost;
}

function isReadonly({ flags, valueDeclaration }: ts.Symbol): boolean {
  if (flags & ts.SymbolFlags.Accessor) return !(flags & ts.SymbolFlags.SetAccessor);
  return !!valueDeclaration && (ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Readonly) !== 0;
}
