import { ContentError } from '../content/content-error'
import { lineAt, readText } from '../content/read-text'

/** What would be drawn wrong or not at all. Scripts need no entry: a picture runs none. */
const UNDRAWABLE: [RegExp, string][] = [
  [
    /<(?:\w+:)?(?:text|tspan|textPath|flowPara)\b[^>]*(?<!\/)>\s*[^<\s]/,
    'this text needs a font. Export the logo with its text converted to outlines, or as a PNG',
  ],
  [
    /<(?:\w+:)?(?:image|use|feImage)\b[^>]*?href\s*=\s*["'](?!#|data:)|url\((?!\s*(?:["']|&quot;)?(?:#|data:))|@import|<\?xml-stylesheet/,
    'this refers to another file or a website. Export the logo with everything embedded, or as a PNG',
  ],
]

const keepLines = (text: string) => text.replace(/[^\n]/g, '')

export function readSvg(file: string) {
  // The declaration goes too, since the text is no longer in the encoding that it names.
  const text = readText(file).replace(/<!--[^]*?-->|<\?xml\s[^]*?\?>/g, keepLines)
  for (const [pattern, reason] of UNDRAWABLE) {
    const found = pattern.exec(text)
    if (found) throw new ContentError(file, lineAt(text, found.index), reason)
  }
  return text
}

const PLAIN_ROOT = /^<svg(?=[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg")(?=[^>]* viewBox=)/
const NOT_A_SHAPE = /<(?!\/?(?:svg|g|path|rect|circle|ellipse|polygon)\b)|\son\w+\s*=|style/i

/** A data URL, if the SVG is a few bare shapes and so costs less than a request would. */
export function inlineUrl(svg: string) {
  const compact = svg.trim().replace(/\s+/g, ' ')
  if (compact.length > 1000 || !PLAIN_ROOT.test(compact) || NOT_A_SHAPE.test(compact)) return null
  return `data:image/svg+xml,${compact.replace(/[%#'\\]/g, (it) => `%${it.charCodeAt(0).toString(16)}`)}`
}
