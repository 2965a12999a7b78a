import { differenceEuclidean, type Rgb } from 'culori'
import type { Palette, ThemeName } from './palette'
import type { Picture } from './read-picture'

/** How one theme shows a logo: painted in one color, or as it is, on a plate if it needs one. */
export type Logo = Picture & { paint: string | null; plate: string | null }

const distance = differenceEuclidean('oklab')
const SAME_COLOR = 0.04
const VISIBLE = 0.2

/** Such a logo is taken to spell the name. */
export const isWide = ({ ratio }: Picture) => ratio >= 2

const shareOf = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length / items.length

/** The colors of the opaque pixels, and of those among them that touch the page. */
function colorsOf({ pixels: { data, width, height } }: Picture) {
  const byte = (x: number, y: number, channel: number) =>
    x < 0 || x >= width ? 0 : (data[(y * width + x) * 4 + channel] ?? 0) / 255
  const isOpaque = (x: number, y: number) => byte(x, y, 3) > 0.5
  const all: Rgb[] = []
  const outline: Rgb[] = []
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isOpaque(x, y)) continue
      const color: Rgb = { mode: 'rgb', r: byte(x, y, 0), g: byte(x, y, 1), b: byte(x, y, 2) }
      all.push(color)
      const isInside = [-1, 1].every((step) => isOpaque(x + step, y) && isOpaque(x, y + step))
      if (!isInside) outline.push(color)
    }
  }
  return { all, outline, coverage: all.length / (width * height) }
}

/** Painting keeps only the silhouette, which would lose whatever is drawn in a second color. */
export function hasOneColor(picture: Picture) {
  const { all } = colorsOf(picture)
  const sample = all[Math.floor(all.length / 2)]
  return !sample || shareOf(all, (color) => distance(color, sample) < SAME_COLOR) > 0.99
}

/** The other theme's ground, if much of the logo would vanish on this one's and show on that. */
function plateFor(picture: Picture, palette: Palette, theme: ThemeName) {
  const { all, outline, coverage } = colorsOf(picture)
  const seenOn = (ground: string, colors: Rgb[]) =>
    shareOf(colors, (color) => distance(color, ground) > VISIBLE)
  const ground = palette[theme].canvas
  const plate = palette[theme === 'dark' ? 'light' : 'dark'].canvas
  // A tile or a disk brings its own ground, so it is enough that what is drawn on it shows.
  if (coverage > 0.75) return seenOn(ground, all) < 0.02 ? plate : null
  const seen = seenOn(ground, outline)
  return seen < 0.8 && seenOn(plate, outline) > seen ? plate : null
}

export const showLogo = (picture: Picture, palette: Palette, theme: ThemeName, paint: boolean) =>
  paint
    ? { ...picture, paint: palette[theme].accent, plate: null }
    : { ...picture, paint: null, plate: plateFor(picture, palette, theme) }
