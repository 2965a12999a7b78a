import sharp from 'sharp'
import { isWide, type Logo } from './logo'
import { outlineText } from './outline-text'
import type { Theme } from './palette'

const svgOf = (width: number, height: number, body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`

const toPng = (svg: string) => sharp(Buffer.from(svg)).png().toBuffer()

/** The logo as an SVG element, centered in a box. */
async function place({ png, paint }: Logo, x: number, y: number, width: number, height: number) {
  const fitted = sharp(png).resize(width, height, { fit: 'contain', background: '#0000' })
  const image = paint
    ? sharp({ create: { width, height, channels: 4, background: paint } }).composite([
        { input: await fitted.toBuffer(), blend: 'dest-in' },
      ])
    : fitted
  const base64 = (await image.png({ compressionLevel: 9 }).toBuffer()).toString('base64')
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" href="data:image/png;base64,${base64}"/>`
}

/** On a tile, since a tab or a home screen may have any color. */
async function drawIcon(logo: Logo, theme: Theme, size: number, rounding: number) {
  const margin = Math.round(size * (isWide(logo) ? 0.06 : 0.18))
  const inner = size - 2 * margin
  const tile = `<rect width="${size}" height="${size}" rx="${size * rounding}" fill="${logo.plate ?? theme.canvas}"/>`
  return svgOf(size, size, tile + (await place(logo, margin, margin, inner, inner)))
}

/** An ICO file may simply wrap a PNG. */
function asIco(png: Buffer, size: number) {
  const header = Buffer.alloc(22)
  header.writeUInt16LE(1, 2) // an icon
  header.writeUInt16LE(1, 4) // with one image
  header.set([size, size], 6)
  header.writeUInt16LE(1, 10) // color planes
  header.writeUInt16LE(32, 12) // bits per pixel
  header.writeUInt32LE(png.length, 14)
  header.writeUInt32LE(header.length, 18)
  return Buffer.concat([header, png])
}

export async function drawIcons(logo: Logo, theme: Theme) {
  return {
    'favicon.svg': await drawIcon(logo, theme, 64, 0.22),
    'favicon.ico': asIco(await toPng(await drawIcon(logo, theme, 32, 0.22)), 32),
    // iOS rounds the corners itself.
    'apple-touch-icon.png': await toPng(await drawIcon(logo, theme, 180, 0)),
  }
}

/** It has no name on it, because the SITE_NAME setting can change that after the build. */
export async function drawSocialCard(logo: Logo, theme: Theme) {
  const width = Math.min(Math.ceil(80 * logo.ratio), 640)
  const inset = logo.plate ? 20 : 0
  const headline = { x: 80, size: 100, weight: 600, tracking: -0.038 }
  const parts = [
    `<rect width="1200" height="630" fill="${theme.canvas}"/>`,
    `<rect y="618" width="1200" height="12" fill="${theme.accent}"/>`,
    `<rect x="80" y="76" width="${width + 40}" height="120" rx="20" fill="${logo.plate ?? 'none'}"/>`,
    await place(logo, 80 + inset, 96, width, 80),
    await outlineText('Closed to attackers.', { ...headline, y: 336, fill: theme.ink }),
    await outlineText('Open to everyone.', { ...headline, y: 440, fill: theme.accent }),
    await outlineText('Managed WordPress security and accessibility care', {
      x: 80,
      y: 523,
      size: 36,
      weight: 400,
      fill: theme.muted,
    }),
  ]
  return toPng(svgOf(1200, 630, parts.join('')))
}
