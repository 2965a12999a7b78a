import { oklch } from 'culori'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { derivePalette } from '../../scripts/build/brand/palette'
import { readBrand } from '../../scripts/build/brand/read-brand'

function luminance(hex) {
  const [r, g, b] = [...Buffer.from(hex.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
  return 0.2126 * r + 0.7152 * g + 0.0722 * b
}

function contrast(...colors) {
  const [low, high] = colors.map(luminance).sort((a, b) => a - b)
  return (high + 0.05) / (low + 0.05)
}

const EXTREMES = ['#000000', '#ffffff', '#808080', '#ffff00', '#ff0000', '#0000ff', '#00ff00']
const anyColor = fc
  .uint8Array({ minLength: 3, maxLength: 3 })
  .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`)
const accents = [
  readBrand('owner').accent,
  ...EXTREMES,
  ...fc.sample(anyColor, { seed: 1, numRuns: 300 }),
]
const themes = accents.flatMap((given) =>
  Object.entries(derivePalette(given)).map(([name, theme]) => ({
    given,
    theme,
    label: `${given}, ${name} theme`,
  })),
)

// axe cannot judge text over the glow at the top of a page, which runs from `tint` to `canvas`.
test('any accent gives both themes 7:1 for text and 3:1 for edges', () => {
  for (const { theme, label } of themes) {
    const expectRatio = (color, ground, least) =>
      expect(
        contrast(theme[color], theme[ground]),
        `${label}: ${color} on ${ground}`,
      ).toBeGreaterThanOrEqual(least)
    for (const ground of ['canvas', 'surface', 'raised', 'tint']) {
      for (const text of ['ink', 'muted', 'accent', 'success', 'warning', 'danger']) {
        expectRatio(text, ground, 7)
      }
      expectRatio('edge', ground, 3)
    }
    expectRatio('on-accent', 'accent', 7)
  }
})

test('an adjusted accent keeps its hue', () => {
  for (const { given, theme, label } of themes.filter(({ given }) => oklch(given).c > 0.05)) {
    const turned = Math.abs(oklch(theme.accent).h - oklch(given).h)
    expect(Math.min(turned, 360 - turned), label).toBeLessThan(4)
  }
})

test('what passed is green whatever the accent', () => {
  for (const { theme, label } of themes) {
    expect(oklch(theme.success).h, label).toBeGreaterThan(130)
    expect(oklch(theme.success).h, label).toBeLessThan(190)
  }
})

test('a readable accent is used as it is, and a gray one tints nothing', () => {
  expect(derivePalette('#1e3a8a').light.accent).toBe('#1e3a8a')
  expect(derivePalette('#ffd400').dark.accent).toBe('#ffd400')
  for (const { success, warning, danger, ...grays } of Object.values(derivePalette('#000000'))) {
    for (const hex of Object.values(grays)) expect(hex).toMatch(/^#(..)\1\1$/)
  }
})
