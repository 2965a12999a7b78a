import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { industries } from '~/content/industries'
import { checkIndustry } from '../../scripts/build/content/industries'
import { readFolder } from '../../scripts/build/content/read-folder'

const GUIDE = 'guides/fix-wordpress-malware-infection.md'
const TERMS = 'pages/terms.md'

const shipped = (file) => readFileSync(join('owner', file), 'utf8')

/** A copy of the owner's folder, with these files written over it. Null removes one. */
function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'content-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const folder = join(root, 'owner')
  cpSync('owner', folder, { recursive: true })
  for (const [file, content] of Object.entries(files)) {
    if (content === null) rmSync(join(folder, file))
    else writeFileSync(join(folder, file), content)
  }
  return folder
}

const readWith = (files) => readFolder(folderWith(files))

const edited = (file, from, to) => ({ [file]: shipped(file).replace(from, () => to) })

const photo = (width) =>
  sharp({ create: { width, height: width / 2, channels: 3, background: 'teal' } })

test.for([
  ['a byte order mark and CRLF', (text) => `\uFEFF${text.replace(/\n/g, '\r\n')}`],
  ['no-break spaces after names', (text) => text.replace(/^(name|title): /gm, '$1:\u00A0')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('files saved with %s read the same', async ([, save]) => {
  const files = ['firm.yaml', 'plans.yaml', 'faq.yaml', TERMS, GUIDE]
  const saved = Object.fromEntries(files.map((file) => [file, save(shipped(file))]))
  expect(await readWith(saved)).toEqual(await readFolder('owner'))
})

test.for([
  ['1500', 1500_00],
  ['1,500', 1500_00],
  ['"$1,500.00"', 1500_00],
  ['\t$19.99', 19_99],
])('the price %s is read', async ([written, cents]) => {
  const { catalog } = await readWith(edited('plans.yaml', '$1,500', written))
  expect(catalog.plans[0].cents).toBe(cents)
})

test('a value that looks like a number stays as it was typed', async () => {
  const { firm } = await readWith(edited('firm.yaml', 'registration:', 'registration: 01234567'))
  expect(firm).toMatchObject({ registration: '01234567', address: null })
})

const END = /$/

// The mistake is on the last line of what is put in.
test.for([
  ['plans.yaml', '$2,500', '2.500', 'price must be from $1 to $999,999, written like $1,500'],
  ['plans.yaml', '$2,500', '€2,500', 'price must be from $1'],
  ['plans.yaml', '$2,500', '$25,00', 'price must be from $1'],
  ['plans.yaml', '$2,500', '$0', 'price must be from $1'],
  ['plans.yaml', ' $2,500', '', 'price is missing'],
  ['plans.yaml', '    price: $2,500', '\tprice: $2,500', 'this line is indented with a tab'],
  ['plans.yaml', 'price: $2,500', 'prise: $2,500', 'prise is not a name that this file knows'],
  ['plans.yaml', 'websites: 5', 'websites: 5\n    websites: 6', 'this name is given twice'],
  ['plans.yaml', 'websites: 5', 'websites: five', 'websites must be a whole number from 1'],
  ['plans.yaml', 'scans: weekly', 'scans: hourly', 'scans must be one of: daily, weekly'],
  ['plans.yaml', 'For complex sites', 'Note: complex', 'a value has a colon in it'],
  ['plans.yaml', 'name: Fortress', 'name: Sentinel', 'name is the same in an earlier plan'],
  ['plans.yaml', '- Quarterly audit', '- An audit {{often}}', 'features is wrong: {{often}}'],
  ['plans.yaml', '$597', '$200', 'former_price must be higher than the price'],
  ['firm.yaml', 'address:', 'address: 12 Main St #400', 'a # starts a comment'],
  ['firm.yaml', 'address:', 'address: Suite # 400', 'a # starts a comment'],
  ['plans.yaml', '- Quarterly audit', '- *Quarterly', 'a value cannot start with a *'],
  ['plans.yaml', '- Quarterly audit', '- {{scans}} audit', 'this line needs indenting, or its'],
  [TERMS, END, '\n![A chart](Screen Shot.png)', 'this link or image would show as text'],
  [TERMS, END, '\n##Heading', 'a heading needs a space after its ##'],
  [TERMS, END, '\n[Gone](/terms#sources)', 'the link to /terms#sources leads nowhere'],
  [TERMS, END, '\n{{ add-on.price }}', '{{ add-on.price }} is not known'],
  ['firm.yaml', 'ticked: true', 'ticked: maybe', 'opt_in_starts_ticked must be true or false'],
  ['faq.yaml', END, '- question: Why?', 'answer is missing'],
  [GUIDE, 'category: Security', 'category: Gardening', 'category must be one of'],
  [GUIDE, END, '\n[Gone](/no-such-page)', 'the link to /no-such-page leads nowhere'],
  [GUIDE, END, '\n[Gone](#no-such-heading)', 'the link to #no-such-heading leads nowhere'],
  [GUIDE, END, '\nFirst line\n[Gone](www.example.com)', 'the link to www.example.com leads'],
  [GUIDE, END, '\n<script>alert(1)</script>', 'HTML is not allowed'],
  [GUIDE, END, '\n# A second title', 'the heading "A second title" is at the wrong level'],
  [GUIDE, END, '\n![](chart.png)', 'the image needs alternative text'],
  [GUIDE, END, '\n![chart.png](chart.png)', 'the image needs alternative text'],
  [GUIDE, END, '\n![A chart](chart.png)', 'there is no image'],
  [GUIDE, END, '\n![A chart](../firm.yaml)', 'the image ../firm.yaml must be a file in'],
  [GUIDE, END, '\n![A chart](https://example.com/a.png)', 'the image https://example.com/a.png'],
  [TERMS, END, '\n![A chart](terms.md)', 'the image terms.md is not a whole PNG, JPEG or WebP'],
  [TERMS, END, '\n\tA paragraph after a tab.', 'this line is indented, so it would show as code'],
  [TERMS, END, '\n## Trials', 'the heading "Trials" needs a name of its own'],
  [TERMS, END, '\nOnly {{gold.price}}', '{{gold.price}} is not known'],
])('mistake %# in %s is named with its line', async ([file, from, to, reason]) => {
  const at = typeof from === 'string' ? shipped(file).indexOf(from) : shipped(file).length
  const line = (shipped(file).slice(0, at) + to).split('\n').length
  await expect(readWith(edited(file, from, to))).rejects.toThrow(`${file}:${line}: ${reason}`)
})

test.for([
  [edited('plans.yaml', 'id: sentinel', 'id: silver'), 'plans must keep the id sentinel'],
  [{ 'firm.yaml': Buffer.from('\nname: Société', 'latin1') }, 'firm.yaml:2: a character here'],
  [{ 'firm.yaml': '' }, 'firm.yaml:1: this file is empty'],
  [{ [TERMS]: null }, 'terms.md: this file is missing'],
  [{ [TERMS]: 'No front matter' }, 'terms.md:1: it must start with its title'],
  [{ 'pages/plans.md': shipped(TERMS) }, 'plans.md: /plans is already a page'],
  [{ 'pages/about.md.txt': shipped(TERMS) }, 'about.md.txt: its name is its address'],
  [{ 'guides/terms.md': shipped(GUIDE) }, 'terms.md has the same address'],
  [{ [GUIDE]: null }, 'names fix-wordpress-malware-infection, which is not a guide'],
])('mistake %# in a whole file is named', async ([files, message]) => {
  await expect(readWith(files)).rejects.toThrow(message)
})

test('a figure is filled in wherever it is quoted, but not in code', async () => {
  const { pages } = await readWith({
    'pages/about.md':
      '---\ntitle: About\ndescription: From {{guardian.price}}\n---\n## Us\n{{ free_trial_days }} `{{x}}`',
  })
  expect(pages[1].description).toBe('From $1,500')
  expect(pages[1].html).toContain('<p>7 <code>{{x}}</code></p>')
})

test('a figure of a plan that is off sale is refused', async () => {
  const retired = edited('plans.yaml', 'name: Fortress', 'name: Fortress\n    on_sale: false')
  await expect(readWith(retired)).rejects.toThrow(/wordfence.md:\d+: .*not on sale/)
})

test('the build stops with that one line', () => {
  const root = join(folderWith(edited('firm.yaml', /^name: .*/m, 'name:')), '..')
  const script = resolve('scripts/build/generate.ts')
  const run = spawnSync(resolve('node_modules/.bin/tsx'), [script], { cwd: root, encoding: 'utf8' })
  expect([run.status, run.stderr]).toEqual([1, 'owner/firm.yaml:5: name is missing\n'])
})

test('a photo in a new guide is scaled down, turned upright and stripped of its metadata', async () => {
  const { guides, images } = await readWith({
    'guides/new-guide.md': `${shipped(GUIDE)}\n![Our "war" room](<war room.jpg>)`,
    'guides/war room.jpg': await photo(3200).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  })
  const [{ url, bytes }] = images
  expect(guides.find(({ path }) => path === '/new-guide').html).toContain(
    `<img src="${url}" alt="Our &#34;war&#34; room" width="1408" height="2816" loading="lazy">`,
  )
  expect((await sharp(bytes).metadata()).exif).toBeUndefined()
})

test('an industry with a missing field stops the build too', () => {
  expect(() => checkIndustry({ ...industries[0], lede: undefined })).toThrow(
    'manufacturing.ts: lede: is missing',
  )
})
