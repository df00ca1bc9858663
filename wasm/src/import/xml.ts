import { parseXml, XmlElement, type XmlError } from '@rgrove/parse-xml';
import { DEEPEST, fault, lineFinder } from './imported.ts';

/** `language` is the format's name, whose lower case is that of the root. */
export function parseRoot(text: string, language: string): XmlElement {
  const root = language.toLowerCase();
  if (text.includes(`<${root}`) && !text.includes(`</${root}>`)) {
    throw fault('unfinished', lineFinder(text)(text.trimEnd().length), language);
  }
  // The parser recurses, so depth is checked first.
  let depth = 0;
  for (const { 0: tag, index } of text.matchAll(/<[^!?<>][^<>]*>/g)) {
    if (tag[1] === '/') depth--;
    else if (!tag.endsWith('/>') && ++depth > DEEPEST) {
      throw fault('too-deep', lineFinder(text)(index), String(DEEPEST));
    }
  }
  // XML allows nothing before its declaration, but a paste often has an empty line there.
  const declared = text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  try {
    return parseXml(declared, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    const { line, pos } = error as XmlError;
    throw fault('syntax', line, language, /\S+/.exec(declared.slice(pos))?.[0] ?? '');
  }
}

export const nameOf = ({ name }: XmlElement): string => name.replace(/^.*:/, '');

export function childrenOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (!name || nameOf(child) === name),
  );
}

export function required(element: XmlElement, name: string, line: number): string {
  const value = element.attributes[name];
  if (!value) throw fault('missing-field', line, name);
  return value;
}
