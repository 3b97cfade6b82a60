import { SaxesParser } from 'saxes';
import { lineAt } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';

export interface XmlElement {
  name: string;
  place: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
  /** The ids of the `<tile>` children of layer data. There is one for every cell, so they get no elements. */
  tiles: string[];
}

/** Parses a Tiled file's XML. It fetches nothing, and expands no entities but the standard ones. */
export function parseXml(text: string): XmlElement {
  checkLimit(undefined, text.length, LIMITS.parsedCharacters, 'characters of XML');
  // XML allows nothing before its declaration, but editors leave empty lines there.
  const body = text.trimStart();
  const skippedLines = lineAt(text, text.length - body.length) - 1;
  const parser = new SaxesParser();
  const line = (): number => parser.line + skippedLines;
  const newElement = (name: string, attributes: XmlElement['attributes']): XmlElement => {
    return { name, place: `line ${line()}`, attributes, children: [], text: '', tiles: [] };
  };
  const open = [newElement('', {})];
  const addText = (piece: string): void => {
    open[open.length - 1].text += piece;
  };
  let elements = 0;

  parser.on('error', (error) => fail(line(), `broken XML: ${error.message.replace(/^\d+:\d+: |\.$/g, '')}`));
  parser.on('opentag', ({ name, attributes }) => {
    checkLimit(line(), open.length, LIMITS.nesting, 'levels of nesting');
    const parent = open[open.length - 1];
    if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) {
      parent.tiles.push(attributes.gid ?? '0');
      open.push(parent);
      return;
    }
    checkLimit(line(), ++elements, LIMITS.parts, 'XML elements');
    const element = newElement(name, attributes);
    parent.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (piece) => /\S/.test(piece) && addText(piece));
  parser.on('cdata', addText);
  parser.write(body).close();
  return open[0].children[0];
}

/** An element's children of one name. */
export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}
