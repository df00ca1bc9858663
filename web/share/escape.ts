// A user's text stays text in whatever we write.

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** Braces too, which a static site's templates would obey. */
export function htmlText(text: string): string {
  return text.replace(/[&<>"{]/g, entity);
}

/** Entities, since not every Markdown honours a backslash. Addresses are kept from becoming links. */
export function markdownText(text: string): string {
  return text
    .replace(/[\\`*_[\]<>&|~${#@]|:(?=\/\/|\w+:)|(?<=www)\./gi, entity)
    .replace(/\s+/g, ' ');
}

/** For an address between a link's parentheses. */
export function markdownAddress(address: string): string {
  return address.replace(
    /[\s()<>]/g,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** XML has no way to hold a control character. */
export function xmlCharacters(text: string): string {
  return text.replace(/\p{Cc}|[\uFFFE\uFFFF]/gu, ' ');
}
