import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parse as parseYaml } from 'yaml'
import type { Guide } from '../../../app/content/guide'
import { publicPaths } from '../../../app/content/pages'
import { renderMarkdown } from './render-markdown'
import { parseOrThrow, frontMatterSchema, industrySchema } from './schemas'

const WORDS_PER_MINUTE = 220

/** Whatever goes wrong in `work` is reported with the file's name. */
function withFileContext<Result>(file: string, work: () => Result) {
  try {
    return work()
  } catch (error) {
    throw new Error(`${file}: ${error instanceof Error ? error.message : error}`, { cause: error })
  }
}

function readGuide(file: string) {
  const slug = basename(file, '.md')
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)) {
    throw new Error('its name is its address, so use lower-case letters, digits and hyphens')
  }
  const taken = readdirSync('app/routes').map((route) => route.split(/_?\./)[0])
  if (taken.includes(slug)) throw new Error(`/${slug} is already a page`)

  // Windows editors add a byte order mark and CRLF.
  const text = readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .replace(/\r\n/g, '\n')
  const [, yaml, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(text) ?? []
  if (!yaml || !body) throw new Error('it must start with front matter between two --- lines')

  const frontMatter = parseOrThrow(frontMatterSchema, parseYaml(yaml))
  const { html, contents, ids, links } = renderMarkdown(body)
  const guide: Guide = {
    ...frontMatter,
    path: `/${slug}`,
    related: frontMatter.related.map((other) => `/${other}`),
    minutes: Math.ceil((body.match(/\p{L}\S*/gu)?.length ?? 0) / WORDS_PER_MINUTE),
    contents,
    html,
  }
  return { file, guide, ids, links }
}

type Compiled = ReturnType<typeof readGuide>

function checkRelated(paths: string[], all: Compiled[]) {
  const missing = paths.find((path) => !all.some(({ guide }) => guide.path === path))
  if (missing) throw new Error(`the related guide ${missing} does not exist`)
}

function isValidLink(link: string, from: Guide, all: Compiled[]) {
  if (/^(https:\/\/|mailto:)/.test(link)) return URL.canParse(link)
  if (!/^(\/(?!\/)|#)/.test(link)) return false
  const { pathname, hash } = new URL(link, `https://site.invalid${from.path}`)
  const target = all.find(({ guide }) => guide.path === pathname)
  return target ? !hash || target.ids.includes(hash.slice(1)) : publicPaths.includes(pathname)
}

/** Reads every guide in a folder, and throws at the first error in a guide or an industry. */
export function compileContent(folder: string, industries: { slug: string }[]): Guide[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.md'))
  const all = files
    .map((name) => join(folder, name))
    .map((file) => withFileContext(file, () => readGuide(file)))

  for (const { file, guide, links } of all) {
    withFileContext(file, () => {
      checkRelated(guide.related, all)
      const bad = links.find((link) => !isValidLink(link, guide, all))
      if (bad !== undefined) throw new Error(`the link to ${bad} leads nowhere`)
    })
  }
  for (const industry of industries) {
    withFileContext(`app/content/industries/${industry.slug}.ts`, () => {
      const { relatedGuides } = parseOrThrow(industrySchema, industry)
      checkRelated(
        relatedGuides.map((slug) => `/${slug}`),
        all,
      )
    })
  }
  return all.map(({ guide }) => guide)
}
