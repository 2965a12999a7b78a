import { readFileSync } from 'node:fs'
import sharp from 'sharp'
import { ContentError } from '../content/content-error'
import { inlineUrl, readSvg } from './read-svg'

/** Enough for the sharing image, even after a wide margin is cut off. */
const WORKING_SIZE = 1600

/** A logo with its transparent margin cut off. `pixels` is a small copy, for judging its colors. */
export type Picture = {
  png: Buffer
  ratio: number
  pixels: { data: Buffer; width: number; height: number }
  inlineUrl: string | null
}

async function isBitmap(bytes: Buffer) {
  try {
    return (await sharp(bytes).metadata()).format !== 'svg'
  } catch {
    return false
  }
}

async function decode(file: string) {
  const bytes = readFileSync(file)
  const svg = /\.svg$/i.test(file) && !(await isBitmap(bytes)) ? readSvg(file) : null
  try {
    const drawn = await sharp(svg === null ? bytes : Buffer.from(svg), { autoOrient: true })
      .resize(WORKING_SIZE, WORKING_SIZE, { fit: 'inside' })
      .toColorspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true })
    return { svg, data: drawn.data, width: drawn.info.width, height: drawn.info.height }
  } catch (error) {
    const line = /line (\d+)/.exec(String(error))?.[1]
    const reason = /pixel limit/.test(String(error))
      ? 'this picture is too large. Export it about 1,000 pixels wide'
      : 'this file is damaged, or is not an SVG or a PNG. Export it again'
    throw new ContentError(file, line ? Number(line) : null, reason)
  }
}

/** The box around all that is not transparent. Sharp's `trim` would cut into a colored ground. */
function boundsOf({ data, width, height }: Picture['pixels']) {
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let index = 0; index < width * height; index++) {
    if (data.readUInt8(index * 4 + 3) < 16) continue
    left = Math.min(left, index % width)
    right = Math.max(right, index % width)
    bottom = Math.floor(index / width)
    top = Math.min(top, bottom)
  }
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 }
}

/**
 * Pages get pixels drawn from the owner's file, or bare shapes as a data URL. The file itself is
 * never served, so nothing in it can run.
 */
export async function readPicture(file: string): Promise<Picture> {
  const { svg, data, width, height } = await decode(file)
  const bounds = boundsOf({ data, width, height })
  if (!bounds) throw new ContentError(file, null, 'this picture is blank')

  const trimmed = () => sharp(data, { raw: { width, height, channels: 4 } }).extract(bounds)
  const small = await trimmed()
    .resize(160, 160, { fit: 'inside', kernel: 'nearest' })
    .raw()
    .toBuffer({ resolveWithObject: true })
  const isSnug = bounds.width > width * 0.75 && bounds.height > height * 0.75
  const url = svg !== null && isSnug ? inlineUrl(svg) : null
  return {
    png: await trimmed().png({ compressionLevel: 1 }).toBuffer(),
    ratio: url ? width / height : bounds.width / bounds.height,
    pixels: { data: small.data, width: small.info.width, height: small.info.height },
    inlineUrl: url,
  }
}
