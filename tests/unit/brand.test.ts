import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import sharp from 'sharp'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { compileBrand } from '../../scripts/build/brand'
import { readBrand } from '../../scripts/build/brand/read-brand'
import { readPicture } from '../../scripts/build/brand/read-picture'
import { renderBrand } from '../../scripts/build/brand/render-brand'

let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'brand-'))))
afterEach(() => rmSync(folder, { recursive: true }))

const svg = (body, box = '0 0 40 40') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">\n${body}\n</svg>`
const triangle = (fill = '#000') => `<path fill="${fill}" d="M20 0 40 40H0Z"/>`
const MARK = svg(triangle())
const WORDMARK = svg(
  `${triangle('#e11d48')}<path fill="#111" d="M60 0h20v40H60zM120 0h20v40h-20zM180 0h20v40h-20z"/>`,
  '0 0 200 40',
)
const YAML = 'accent: "#1e3a8a"\nlogo: logo.svg\n'

function write(files) {
  for (const [name, content] of Object.entries({
    'brand.yaml': YAML,
    'logo.svg': MARK,
    ...files,
  })) {
    writeFileSync(join(folder, name), content)
  }
  return folder
}
const read = (yaml) => readBrand(write({ 'brand.yaml': yaml }))
const render = (files) => renderBrand(readBrand(write(files)))
const pictureOf = (content, name = 'logo.svg') =>
  readPicture(join(write({ [name]: content }), name))

async function colorAt(image, left, top) {
  const pixel = sharp(Buffer.from(image)).extract({ left, top, width: 1, height: 1 })
  return `#${(await pixel.removeAlpha().raw().toBuffer()).toString('hex')}`
}

describe('brand.yaml', () => {
  test.for([
    ['accent: #ff6600', '#ff6600'],
    ['accent:#FF6600 # orange', '#ff6600'],
    ['accent: “#f60”', '#ff6600'],
    ['accent: 001122', '#001122'],
    ['accent: 12e345', '#12e345'],
    ['accent: rgb(255, 102, 0)', '#ff6600'],
    ['\uFEFFaccent:\tNavy\r', '#000080'],
  ])('reads %j', ([line, accent]) => {
    expect(read(`${line}\nlogo: logo.svg`).accent).toBe(accent)
  })

  test.for([
    ['logo: logo.svg\naccent: #ff660', 'brand.yaml:2: accent must be one solid color'],
    ['logo: logo.svg\naccent: #gg6600', 'brand.yaml:2: accent is missing: a # starts a comment'],
    ['logo: logo.svg\naccent: "#ff660080"', 'brand.yaml:2: accent must be one solid color'],
    ['accent: red\nlogo: Logo.svg', /brand.yaml:2: logo must be the exact name.*has: logo.svg$/],
    ['accent: red\nlogo: ../logo.svg', 'brand.yaml:2: logo must be the exact name'],
    [`${YAML}darklogo: logo.svg`, 'brand.yaml:3: darklogo is not a name'],
  ])('refuses %j', ([yaml, message]) => {
    expect(() => read(yaml)).toThrow(message)
  })
})

describe('a logo file', () => {
  const ILLUSTRATOR = `<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator, url(https://example.com) -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns_svg;" width="20mm" height="20mm" viewBox="0 0 400 400"><text/>
<style>.st0{fill:url( '#a' )}</style><linearGradient id="a"><stop stop-color="#e11d48"/></linearGradient>
<rect class="st0" x="100" y="100" width="90" height="30"/></svg>`

  test.for([
    ['UTF-8', ILLUSTRATOR],
    ['UTF-16 with CRLF', Buffer.from(`\uFEFF${ILLUSTRATOR.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('is drawn with its styles and without its margin, from %s', async ([, content]) => {
    const { png, ratio } = await pictureOf(content)
    expect(ratio).toBeCloseTo(3, 1)
    expect(await colorAt(png, 50, 50)).toBe('#e11d48')
  })

  test('may be a gray PNG, even one named .svg', async () => {
    const png = await sharp(Buffer.from(WORDMARK)).toColorspace('b-w').png().toBuffer()
    expect((await pictureOf(png)).ratio).toBeCloseTo(5, 1)
  })

  test.for([
    [svg('<text y="9">\n<tspan>Acme</tspan></text>'), 'logo.svg:3: this text needs a font'],
    [svg('<image href="mark.png"/>'), 'logo.svg:2: this refers to another file'],
    [svg('<style>\n@import "a.css"</style>'), 'logo.svg:3: this refers to another file'],
    [svg('<g>'), 'logo.svg:3: this file is damaged'],
    [svg(''), 'logo.svg: this picture is blank'],
    ['%PDF-1.7', 'logo.svg: this file is damaged, or is not an SVG'],
    ['', 'logo.svg: this file is damaged'],
  ])('is refused with the cause: %#', async ([content, message]) => {
    await expect(pictureOf(content)).rejects.toThrow(message)
  })

  test.for([
    `${triangle()}<script>alert(1)</script>`,
    `<g onclick="alert(1)">${triangle()}</g>`,
    `<a href="javascript:alert(1)">${triangle()}</a>`,
  ])('reaches the site only as pixels if it holds code: %s', async (body) => {
    const { files } = await render({ 'logo.svg': svg(body) })
    expect(files['brand.css']).toContain("mask: url('./logo.png')")
    expect(Object.values(files).join()).not.toContain('alert')
  })
})

describe('the rendered brand', () => {
  test('paints a logo of one color in the accent, and says which accent it used', async () => {
    const { files, module, notes } = await render({})
    const accent = /--color-accent: (#\w+)/.exec(files['brand.css'])[1]
    expect(notes).toEqual([expect.stringContaining(`The dark theme uses ${accent}`)])
    expect(module).toMatchObject({ showName: true, mailColors: { accent: '#1e3a8a' } })
    expect(files['brand.css']).toContain("mask: url('data:image/svg+xml,")
    expect(await colorAt(files['public/apple-touch-icon.png'], 90, 100)).toBe(accent)
    expect(await colorAt(files['public/favicon.svg'], 32, 40)).toBe(accent)
    expect(await colorAt(files['public/favicon.ico'].subarray(22), 16, 20)).toBe(accent)
    // The logo, and the stem of the headline's "p".
    expect(await colorAt(files['public/social-card.png'], 120, 150)).toBe(accent)
    expect(await colorAt(files['public/social-card.png'], 168, 450)).toBe(accent)
  })

  test('keeps the colors of a wide logo, on a plate where its letters would vanish', async () => {
    const { files, module, notes } = await render({ 'logo.svg': WORDMARK })
    expect(module.showName).toBe(false)
    expect(notes.join()).toMatch(/dark theme puts the logo on a plate.*square icon/)
    expect(notes.join()).not.toContain('light theme')
    expect(await colorAt(files['public/social-card.png'], 140, 150)).toBe('#e11d48')
    expect(await colorAt(files['public/social-card.png'], 90, 136)).toMatch(/^#f.f.f.$/)
  })

  test('uses a dark logo and an icon where they are given', async () => {
    const { files, notes } = await render({
      'brand.yaml': `${YAML}dark_logo: dark.svg\nicon: icon.svg`,
      'logo.svg': WORDMARK,
      'dark.svg': WORDMARK.replace('#111', '#eee'),
      'icon.svg': svg(triangle('#e11d48')),
    })
    expect(notes.join()).not.toMatch(/plate|icon/)
    expect(await colorAt(files['public/social-card.png'], 220, 136)).toBe('#eeeeee')
    expect(await colorAt(files['public/apple-touch-icon.png'], 90, 100)).toBe('#e11d48')
  })

  test('neither paints nor plates a logo on a white ground of its own', async () => {
    const { files, notes } = await render({
      'logo.svg': svg(`<rect width="40" height="40" fill="#fff"/>${triangle()}`),
    })
    expect(files['brand.css']).not.toContain('mask')
    expect(notes.join()).not.toContain('plate')
  })
})

test('compiling draws again only when the logo has changed or a result is missing', async () => {
  const project = process.cwd()
  for (const name of ['scripts', 'package-lock.json'])
    symlinkSync(resolve(name), join(folder, name))
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  process.chdir(folder)
  onTestFinished(() => {
    process.chdir(project)
    log.mockRestore()
  })
  mkdirSync('owner')
  const ICON = 'app/generated/public/favicon.svg'
  async function iconFrom(logo) {
    await compileBrand(join(write({ 'owner/brand.yaml': YAML, 'owner/logo.svg': logo }), 'owner'))
    return readFileSync(ICON, 'utf8')
  }

  const first = await iconFrom(MARK)
  writeFileSync(ICON, 'kept')
  expect(await iconFrom(MARK)).toBe('kept')
  expect(log).toHaveBeenCalledTimes(2)
  rmSync(ICON)
  expect(await iconFrom(MARK)).toBe(first)
  expect(await iconFrom(WORDMARK)).not.toBe(first)
})
