import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { commands } from '~/cli/commands'
import { settingsSchema } from '~/platform/settings/schema'

const read = (file) => readFileSync(file, 'utf8')

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
].filter((file) => file.endsWith('.md'))

/** Each first capture of the pattern, with its page. It fails if there is none at all. */
function findInDocs(pattern) {
  const found = pages.flatMap((page) =>
    [...read(page).matchAll(pattern)].map(([, text]) => ({ page, text })),
  )
  expect(found).not.toEqual([])
  return found
}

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
  const anchorsIn = (file) =>
    [...read(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w ]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = findInDocs(/\]\((?!https?:|your-)([^)]+)\)/g).filter(({ page, text }) => {
    const [path, anchor] = text.split('#')
    const file = path ? join(dirname(page), path) : page
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))
  })
  expect(broken).toEqual([])
})
