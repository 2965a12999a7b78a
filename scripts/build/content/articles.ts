// An article is a Markdown file that becomes a page: a guide, the terms or another of the owner's.
import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type * as z from 'zod'
import { builtInPaths } from '../../../app/content/built-in-paths'
import { ContentError } from './content-error'
import { readImage, type Image } from './images'
import { outlineOf } from './outline'
import { fillIn, type Placeholders } from './placeholders'
import { lineAt, readText } from './read-text'
import { parseYaml } from './read-yaml'
import { renderMarkdown } from './render-markdown'

function pathOf(file: string) {
  const slug = basename(file, '.md')
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)) {
    const reason = 'its name is its address: use lower-case letters, digits and hyphens, then .md'
    throw new ContentError(file, null, reason)
  }
  const taken = ['assets', ...readdirSync('app/routes').map((route) => route.split(/_?\./)[0])]
  if (taken.includes(slug)) throw new ContentError(file, null, `/${slug} is already a page`)
  return `/${slug}`
}

type Titled = { title: string; description: string }

async function readArticle<Front extends Titled>(
  file: string,
  schema: z.ZodType<Front>,
  values: Placeholders,
) {
  const path = pathOf(file)
  const text = readText(file)
  const [head, yaml] = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s.exec(text) ?? []
  if (!head || !yaml) {
    throw new ContentError(
      file,
      1,
      'it must start with its title and description between two --- lines',
    )
  }
  const { value: frontMatter, mistakeAt } = parseYaml(file, yaml, schema, 2)
  for (const key of ['title', 'description'] as const) {
    frontMatter[key] = fillIn(frontMatter[key], values, (reason) =>
      mistakeAt([key], `is wrong: ${reason}`),
    )
  }
  const mistake = (line: number, reason: string) =>
    new ContentError(file, lineAt(text, head.length) + line - 1, reason)

  const written = text.slice(head.length)
  const body = fillIn(written, values, (reason, at) => mistake(lineAt(written, at), reason))
  const { images: wanted, ...outline } = outlineOf(body, mistake)
  const images = new Map<string, Image>()
  for (const { href, line } of wanted) {
    images.set(href, await readImage(file, href, (reason) => mistake(line, reason)))
  }
  const html = renderMarkdown(body, images)
  return { file, path, frontMatter, body, html, images, ...outline, mistake, mistakeAt }
}

export type Article<Front extends Titled = Titled> = Awaited<ReturnType<typeof readArticle<Front>>>

/** Also finds `Notes.MD` and `notes.md.txt`, which must be refused rather than left out. */
const MARKDOWN = /^[^.].*\.(md|markdown|txt)$/i

export async function readArticles<Front extends Titled>(
  folder: string,
  schema: z.ZodType<Front>,
  placeholders: Placeholders,
) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => MARKDOWN.test(name)) : []
  const articles: Article<Front>[] = []
  for (const name of names.sort()) {
    articles.push(await readArticle(join(folder, name), schema, placeholders))
  }
  return articles
}

const otherPaths = [...builtInPaths, '/account', '/auth', '/auth/sign-up']

function leadsSomewhere(href: string, from: Article, all: Article[]) {
  if (/^(https:\/\/|mailto:|tel:)/.test(href)) return URL.canParse(href)
  if (!/^(\/(?!\/)|#)/.test(href)) return false
  const { pathname, hash } = new URL(href, `https://site.invalid${from.path}`)
  const target = all.find(({ path }) => path === pathname)
  return target ? !hash || target.ids.includes(hash.slice(1)) : otherPaths.includes(pathname)
}

export function checkTogether(all: Article[]) {
  for (const article of all) {
    const first = all.find(({ path }) => path === article.path)
    if (first !== article) {
      throw new ContentError(article.file, null, `${first?.file} has the same address`)
    }
    const dead = article.links.find(({ href }) => !leadsSomewhere(href, article, all))
    if (dead) {
      const advice = 'Name a page of this site, like /plans, or start with https://'
      throw article.mistake(dead.line, `the link to ${dead.href} leads nowhere. ${advice}`)
    }
  }
}
