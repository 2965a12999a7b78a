import { join } from 'node:path'
import { MARK, type Site } from './site'

export function addPlugin(site: Site, slug: string, name: string, version: string) {
  const header = `<?php\n/*\nPlugin Name: ${name}\nVersion: ${version}\nAuthor: ${MARK} Author\n*/\n`
  site.write(join(site.content.slice(site.root.length), `plugins/${slug}/${slug}.php`), header)
}

export function addTheme(site: Site, slug: string, name: string, version = '1.0') {
  const header = `/*\nTheme Name: ${name}\nVersion: ${version}\n*/`
  site.write(`wp-content/themes/${slug}/style.css`, header)
  site.write(`wp-content/themes/${slug}/index.php`, '<?php')
}
