// What search engines and link previews read: each page's head, and the sitemap.
import { readdirSync, writeFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/** Where the site will be published. Without it addresses are relative, which most crawlers ignore. */
const published = process.env.PATHLIGHT_SITE?.replace(/\/*$/, '/');
const isPublished = Boolean(process.env.PATHLIGHT_SITE);

export const escaped = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** `path` is the page's own in the site, and `versions` its path in each language. The rest is text. */
export function metadata({ path, versions, title, description }) {
  const address = (to) =>
    escaped(isPublished ? published + to : posix.relative(posix.dirname(path), to));
  const alternates = Object.entries(versions).map(
    ([language, to]) => `<link rel="alternate" hreflang="${language}" href="${address(to)}">`,
  );
  return `<title>${escaped(title)}</title>
<meta name="description" content="${escaped(description)}">
<meta property="og:type" content="website">
<meta property="og:title" content="${escaped(title)}">
<meta property="og:description" content="${escaped(description)}">
<meta property="og:image" content="${address('preview.png')}">
<meta name="twitter:card" content="summary_large_image">
${alternates.join('\n')}`;
}

/** A sitemap may hold only whole addresses, so there is none until the site's is known. */
export function writeSitemap(site) {
  if (!isPublished) return;
  const entries = readdirSync(site, { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /^(index|ko|(lessons|problems)\/.*)\.html$/.test(path))
    .sort()
    .map((path) => `<url><loc>${escaped(published + path)}</loc></url>\n`);
  writeFileSync(
    join(site, 'sitemap.xml'),
    `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('')}</urlset>\n`,
  );
}
