import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { commands } from '~/cli/commands'
import { RELEASED_COLUMNS } from '~/features/admin/export/columns.server'
import { settingsSchema } from '~/platform/settings/schema'

const read = (file) => readFileSync(file, 'utf8')

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
].filter((file) => file.endsWith('.md'))

const SOURCE_FOLDERS = ['app', 'dev', 'plugin', 'prisma', 'scripts', 'tests']

const sources = [
  ...readdirSync('.').filter((name) => /\.(ts|js|yaml)$|^Dockerfile$/.test(name)),
  ...SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ).filter((file) => /\.(tsx?|js|php|prisma|sh|txt)$/.test(file)),
].filter((file) => !/\/(generated|fixtures)\//.test(file))

/** Each first capture of the pattern, with its file. It fails if there is none at all. */
function findIn(files, pattern) {
  const found = files.flatMap((page) =>
    [...read(page).matchAll(pattern)].map(([, text]) => ({ page, text })),
  )
  expect(found).not.toEqual([])
  return found
}

const findInDocs = (pattern) => findIn(pages, pattern)

const headingsIn = (file) => [...read(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading)

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

function leadsSomewhere(link) {
  const [file, anchor] = link.split('#')
  return existsSync(file) && (!anchor || headingsIn(file).map(anchorOf).includes(anchor))
}

/** A path from the repository's root. It stops before a placeholder such as `<name>`. */
const PATH = new RegExp(
  `(?<![\\w./~@-])((?:${[...SOURCE_FOLDERS, 'owner', 'public'].join('|')})/[\\w./-]*\\w)`,
  'g',
)

test.each(commands)('Operations lists the command $name', ({ name }) => {
  expect(read('docs/operations.md')).toMatch(new RegExp(`^\\| \`${name}[ \`]`, 'm'))
})

test('Settings lists every setting', () => {
  const page = read('docs/settings.md')
  const names = Object.keys(settingsSchema.in.shape)
  expect(names.filter((name) => page.includes(`\`${name}\``))).toEqual(names)
})

test('every npm script that the docs name exists', () => {
  const { scripts } = JSON.parse(read('package.json'))
  expect(findInDocs(/npm run ([\w:]+)/g).filter(({ text }) => !scripts[text])).toEqual([])
})

test('every link between the docs leads to a file, and to its heading', () => {
  const broken = findInDocs(/\]\((?!https?:|your-)([^)]+)\)/g).filter(
    ({ page, text }) =>
      !leadsSomewhere(text.startsWith('#') ? page + text : join(dirname(page), text)),
  )
  expect(broken).toEqual([])
})

test('the README links to every page', () => {
  const readme = read('README.md')
  expect(pages.filter((page) => !readme.includes(`](${page})`))).toEqual(['README.md'])
})

test('every path that the docs name exists', () => {
  expect(findInDocs(PATH).filter(({ text }) => !existsSync(text))).toEqual([])
})

test('every path that a comment names exists', () => {
  const missing = findIn(sources, /^\s*(?:\/\/|\/?\*|#) ?(.+)$/gm).flatMap(({ page, text }) =>
    (text.match(PATH) ?? []).filter((path) => !existsSync(path)).map((path) => ({ page, path })),
  )
  expect(missing).toEqual([])
})

test('every page and heading that the code names exists', () => {
  const links = findIn(sources, /(?<![\w/])(docs\/[\w-]+\.md(?:#[\w-]+)?)/g)
  expect(links.filter(({ text }) => !leadsSomewhere(text))).toEqual([])

  const missing = findIn(sources, /("[^"\n]+" in docs\/[\w-]+\.md)/g).filter(({ text }) => {
    const [heading, page] = text.slice(1).split('" in ')
    return !headingsIn(page).includes(heading)
  })
  expect(missing).toEqual([])
})

test.each(readdirSync('app/features'))('Architecture lists the feature %s', (name) => {
  expect(read('docs/architecture.md')).toMatch(new RegExp(`^\\d+\\. \`${name}\`: `, 'm'))
})

test('Architecture names every table', () => {
  const [, section] = /^## The data$(.+?)^## /ms.exec(read('docs/architecture.md'))
  const schemas = sources.filter((file) => file.endsWith('.prisma'))
  const tables = findIn(schemas, /@@map\("(\w+)"\)/g).map(({ text }) => text)
  expect(tables.filter((table) => !section.split(/\W+/).includes(table))).toEqual([])
})

test('Back office lists the columns of the leads’ CSV, in order', () => {
  const list = RELEASED_COLUMNS.map((column) => `\`${column}\``).join(', ')
  expect(read('docs/back-office.md')).toContain(list)
})
