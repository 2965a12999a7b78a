import type { Page } from 'playwright'

const SCHEMES = ['light', 'dark'] as const

/** Runs inside the page, so it stands alone. It judges the page with that theme saved. */
function problemsInTheme(theme: string) {
  type Color = [red: number, green: number, blue: number, alpha: number]

  // A canvas reads any notation that a computed color may have.
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  const parsed = new Map<string, Color>([['none', [0, 0, 0, 0]]])
  function parse(css: string) {
    if (!parsed.has(css) && pixel) {
      pixel.clearRect(0, 0, 1, 1)
      pixel.fillStyle = css
      pixel.fillRect(0, 0, 1, 1)
      const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data
      parsed.set(css, [red, green, blue, alpha / 255])
    }
    return parsed.get(css) as Color
  }

  const isOpaque = (css: string) => parse(css)[3] === 1

  function contrast(css: string, ground: string, opacity = 1) {
    const [top, under] = [parse(css), parse(ground)]
    const luminance = (alpha: number) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const value = (alpha * (top[index] ?? 0) + (1 - alpha) * (under[index] ?? 0)) / 255
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
      }, 0.05)
    const ratio = luminance(top[3] * opacity) / luminance(0)
    return Math.max(ratio, 1 / ratio)
  }

  function groundOf(element: Element | null): string {
    if (!element) return matchMedia('(prefers-color-scheme: dark)').matches ? '#000' : '#fff'
    const { backgroundColor } = getComputedStyle(element)
    return isOpaque(backgroundColor) ? backgroundColor : groundOf(element.parentElement)
  }

  const shown = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest('.sr-only, .skip-link, [inert]'),
    )

  const problems: string[] = []
  const report = (fault: string, element: Element) =>
    problems.push(`${fault}: ${element.outerHTML.slice(0, 140)}`)

  function hasEdge(element: Element) {
    const style = getComputedStyle(element)
    const ground = groundOf(element.parentElement)
    return (
      contrast(style.backgroundColor, ground) >= 3 ||
      (parseFloat(style.borderTopWidth) > 0 && contrast(style.borderTopColor, ground) >= 3)
    )
  }

  /** Backgrounds are removed, so a box needs a border, as does a meter or a dot drawn as one. */
  function checkEdges() {
    const marks = shown(':is(span, div, li):empty').filter(
      (mark) => mark.clientWidth > 0 && parse(getComputedStyle(mark).backgroundColor)[3] > 0,
    )
    for (const box of [...shown('.btn, .input, .notice, .card, dialog[open]'), ...marks]) {
      if (!hasEdge(box)) report('no edge', box)
    }
  }

  function checkText() {
    for (const element of shown('body *:not(svg, svg *)')) {
      const hasText = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim(),
      )
      if (hasText && contrast(getComputedStyle(element).color, groundOf(element)) < 4.5) {
        report('faint text', element)
      }
    }
  }

  /** A wash, or a part in the color of its ground, may be faint if another part is clear. */
  function checkDrawing(svg: Element) {
    const page = groundOf(svg)
    const panels: { box: DOMRect; fill: string }[] = []
    let isSeen = false
    const shapes = shown('path, rect, circle, ellipse, line, polyline, polygon, text', svg)
    for (const shape of shapes) {
      const { fill, fillOpacity, stroke, strokeOpacity } = getComputedStyle(shape)
      const box = shape.getBoundingClientRect()
      const isUnder = ({ box: { left, right, top, bottom } }: (typeof panels)[number]) =>
        left <= box.left && right >= box.right && top <= box.top && bottom >= box.bottom
      const ground = panels.findLast(isUnder)?.fill ?? page
      const paints = [
        { css: shape.matches('line') ? 'none' : fill, opacity: Number(fillOpacity) },
        { css: stroke, opacity: Number(strokeOpacity) },
      ]
      const best = Math.max(...paints.map(({ css, opacity }) => contrast(css, ground, opacity)))
      const isSolid = paints.some(
        ({ css, opacity }) => isOpaque(css) && opacity === 1 && contrast(css, ground) > 1,
      )
      if (shape.matches('text') && best < 4.5) report('faint text', shape)
      else if (isSolid && best < 3) return report('faint icon or chart', svg)
      isSeen ||= best >= 3
      if (shape.matches('rect, circle') && isOpaque(fill)) panels.push({ box, fill })
    }
    if (shapes.length > 0 && !isSeen) report('faint icon or chart', svg)
  }

  /** The current link or step differs from each of the others by more than a color. */
  function checkCurrent(current: Element) {
    const shapeOf = (element: Element) => {
      const style = getComputedStyle(element)
      return [
        style.borderWidth,
        style.borderStyle,
        style.textDecorationLine,
        style.fontWeight,
      ].join()
    }
    const others = shown(
      `${current.tagName}:not([aria-current])`,
      current.closest('ul, ol') ?? current,
    )
    if (others.some((other) => shapeOf(other) === shapeOf(current))) {
      report('the current one looks like the others', current)
    }
  }

  const { dataset } = document.documentElement
  const saved = dataset.theme
  dataset.theme = theme
  checkEdges()
  checkText()
  shown('svg:not(svg svg)').forEach(checkDrawing)
  shown('[aria-current]').forEach(checkCurrent)
  if (saved) dataset.theme = saved
  else delete dataset.theme
  return problems
}

/** Runs inside the page. */
function emulatedMedia() {
  const matches = (query: string) => matchMedia(`(${query})`).matches
  return {
    colorScheme: matches('prefers-color-scheme: dark') ? 'dark' : 'light',
    forcedColors: matches('forced-colors: active') ? 'active' : 'none',
    reducedMotion: matches('prefers-reduced-motion: reduce') ? 'reduce' : 'no-preference',
  } as const
}

/** WCAG 1.4.1, 1.4.3 and 1.4.11, with each saved theme under a light and a dark forced palette. */
export async function forcedColorProblems(page: Page) {
  const before = await page.evaluate(emulatedMedia)
  const problems: string[] = []
  for (const palette of SCHEMES) {
    // With no motion, so that no color is read halfway through a transition.
    await page.emulateMedia({
      colorScheme: palette,
      forcedColors: 'active',
      reducedMotion: 'reduce',
    })
    for (const theme of SCHEMES) {
      const found = await page.evaluate(problemsInTheme, theme)
      problems.push(...found.map((text) => `${theme} theme, ${palette} forced colors: ${text}`))
    }
  }
  await page.emulateMedia(before)
  return [...new Set(problems)]
}
