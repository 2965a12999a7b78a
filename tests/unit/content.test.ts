import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { industries } from '~/content/industries'
import { compileContent } from '../../scripts/build/content/compile'

const folder = mkdtempSync(join(tmpdir(), 'guides-'))
cpSync('owner/guides', folder, { recursive: true })
afterAll(() => rmSync(folder, { recursive: true }))

const model = readFileSync(join(folder, 'wordpress-security-from-hackers.md'), 'utf8')

function compileWith(text) {
  writeFileSync(join(folder, 'new-guide.md'), text)
  return compileContent(folder, industries).find(({ path }) => path === '/new-guide')
}

test('a new file becomes a guide, also as Windows saves it', () => {
  const guide = compileWith(model)
  expect(guide.contents.length).toBeGreaterThan(3)
  expect(compileWith(`\uFEFF${model.replace(/\n/g, '\r\n')}`)).toEqual(guide)
})

test.for([
  [model.replace(/^description:.*\n/m, ''), 'description: is missing'],
  [model.replace('category: Security', 'category: Gardening'), 'category'],
  [model.replace('related:', 'related: [no-such-guide]\nunused:'), 'unused'],
  [`${model}\n[Gone](/no-such-page)`, 'the link to /no-such-page leads nowhere'],
  [`${model}\n[Gone](#no-such-heading)`, 'the link to #no-such-heading leads nowhere'],
  [`${model}\n[Gone](www.example.com)`, 'the link to www.example.com leads nowhere'],
  [`${model}\n<script>alert(1)</script>`, 'HTML and images are not allowed'],
  [`${model}\n# A second title`, 'is at the wrong level'],
  ['No front matter', 'must start with front matter'],
])('fault %# stops the build with the name of the file', ([text, reason]) => {
  expect(() => compileWith(text)).toThrow(new RegExp(`new-guide\\.md: .*${reason}`))
})

test('so does an industry with a missing field or a dead guide', () => {
  const compile = (changes) => () =>
    compileContent('owner/guides', [{ ...industries[0], ...changes }])
  expect(compile({ lede: undefined })).toThrow('manufacturing.ts: lede: is missing')
  expect(compile({ relatedGuides: ['gone'] })).toThrow('manufacturing.ts: the related guide /gone')
})
