import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import * as harfbuzz from 'harfbuzzjs'
import subsetFont from 'subset-font'

const FONT = '@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2'

type Style = { x: number; y: number; size: number; weight: number; fill: string; tracking?: number }

/** A line in the site's font as SVG paths, so that drawing it needs no installed font. */
export async function outlineText(text: string, { x, y, size, weight, fill, tracking = 0 }: Style) {
  const woff2 = readFileSync(createRequire(import.meta.url).resolve(FONT))
  const sfnt = await subsetFont(woff2, text, {
    targetFormat: 'sfnt',
    variationAxes: { wght: weight },
  })
  const face = new harfbuzz.Face(new harfbuzz.Blob(sfnt))
  const font = new harfbuzz.Font(face)
  const line = new harfbuzz.Buffer()
  line.addText(text)
  line.guessSegmentProperties()
  harfbuzz.shape(font, line)

  let pen = 0
  const paths = line.getGlyphInfosAndPositions().map(({ codepoint, xAdvance = 0 }) => {
    const path = `<path transform="translate(${pen})" d="${font.glyphToPath(codepoint)}"/>`
    pen += xAdvance + tracking * face.upem
    return path
  })
  const scale = size / face.upem
  return `<g fill="${fill}" transform="matrix(${scale} 0 0 ${-scale} ${x} ${y})">${paths.join('')}</g>`
}
