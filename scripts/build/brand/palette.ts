import { clampChroma, formatHex, oklch, wcagContrast, type Oklch } from 'culori'

/** The themes as they were designed, around a green. Another accent turns them to its own hue. */
const DESIGNED = {
  dark: {
    canvas: '#070c0d',
    surface: '#0d1416',
    raised: '#141d20',
    tint: '#0c211d',
    line: '#222f33',
    edge: '#6b7f84',
    ink: '#eff5f3',
    muted: '#a9bab9',
    'on-accent': '#03150f',
    shadow: '#000000',
  },
  light: {
    canvas: '#fafaf6',
    surface: '#ffffff',
    raised: '#f0f2ec',
    tint: '#e6f2ea',
    line: '#dbe0d8',
    edge: '#6f7e78',
    ink: '#0b1a16',
    muted: '#3d4d48',
    'on-accent': '#ffffff',
    shadow: '#0b3a2c',
  },
}
const DESIGNED_ACCENT = '#6ce9bd'

/** These mean something, so they keep their hue whatever the accent is. */
const STATUS = {
  dark: { success: '#7fe3a0', warning: '#f3cd7c', danger: '#ffaaa2' },
  light: { success: '#14532d', warning: '#654000', danger: '#921414' },
}

const TEXT_CONTRAST = 7
const EDGE_CONTRAST = 3
/** An adjusted color goes this much past its limit, since translucent washes lie under some text. */
const MARGIN = 1.08
const GRAY_CHROMA = 0.03

export type ThemeName = keyof typeof DESIGNED

const toOklch = (hex: string) => ({ h: 0, ...(oklch(hex) as Oklch) })
const toHex = (color: Oklch) => formatHex(clampChroma(color, 'oklch'))
const degreesBetween = (from: number, to: number) => ((to - from + 540) % 360) - 180

function turnToward(accent: string, hex: string) {
  const [from, to, color] = [toOklch(DESIGNED_ACCENT), toOklch(accent), toOklch(hex)]
  // The designed grays lean off their accent's hue. That suits greens, and muddies other colors.
  const lean = Math.max(0, 1 - Math.abs(degreesBetween(from.h, to.h)) / 60)
  const h = to.h + lean * degreesBetween(from.h, color.h)
  return toHex({ ...color, h, c: color.c * Math.min(1, to.c / from.c) })
}

/** The color itself if it has that contrast on every ground, or else the nearest of its hue. */
function withContrast(hex: string, ratio: number, grounds: string[], theme: ThemeName) {
  const worst = (color: string) => Math.min(...grounds.map((it) => wcagContrast(color, it)))
  if (worst(hex) >= ratio) return hex
  const color = toOklch(hex)
  // Black and white pass in their theme, so this ends.
  while (worst(toHex(color)) < ratio * MARGIN) {
    color.l += theme === 'dark' ? 0.002 : -0.002
  }
  return toHex(color)
}

function deriveTheme(given: string, theme: ThemeName) {
  const turned = Object.fromEntries(
    Object.entries(DESIGNED[theme]).map(([name, hex]) => [name, turnToward(given, hex)]),
  ) as (typeof DESIGNED)[ThemeName]
  const grounds = [turned.canvas, turned.surface, turned.raised, turned.tint]
  const readable = (hex: string) => withContrast(hex, TEXT_CONTRAST, grounds, theme)

  const { c, h } = toOklch(given)
  const adjusted = withContrast(given, TEXT_CONTRAST, [...grounds, turned['on-accent']], theme)
  // Black turns white, and not the gray of a button that is switched off.
  const accent = adjusted !== given && c < GRAY_CHROMA ? turned.ink : adjusted
  const isGreen = c > 2 * GRAY_CHROMA && h > 135 && h < 185
  return {
    ...turned,
    edge: withContrast(turned.edge, EDGE_CONTRAST, grounds, theme),
    muted: readable(turned.muted),
    accent,
    success: isGreen ? accent : readable(STATUS[theme].success),
    warning: readable(STATUS[theme].warning),
    danger: readable(STATUS[theme].danger),
  }
}

/** Both themes, in which text has 7:1 on canvas, surface, raised and tint, and `edge` has 3:1. */
export const derivePalette = (accent: string) => ({
  dark: deriveTheme(accent, 'dark'),
  light: deriveTheme(accent, 'light'),
})

export type Palette = ReturnType<typeof derivePalette>
export type Theme = Palette[ThemeName]
