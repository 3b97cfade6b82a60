import type { Point3 } from 'wayvox';
import { TOOLS, type Command, type Tool } from '../shared/protocol';

/** Reads what a client sent, and trusts none of it. Gives `undefined` for anything but a well-formed command. */
export function parseCommand(text: string): Command | undefined {
  const { type, x, z, rise, tool, at } = parseFields(text);
  if (type === 'move' && isDirection(x) && isDirection(z) && typeof rise === 'boolean') return { type, x, z, rise };
  if (type === 'use' && isTool(tool) && isVoxel(at)) return { type, tool, at };
  return undefined;
}

function parseFields(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function isDirection(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= 1;
}

function isTool(value: unknown): value is Tool {
  return TOOLS.some((tool) => tool === value);
}

function isVoxel(value: unknown): value is Point3 {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isInteger);
}
