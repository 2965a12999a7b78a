import type { Findings } from './findings'

// These run inside the page, so each stands alone.

/** WCAG 1.3.4 and 1.4.13, from the style sheets whose URL holds `ownFiles`. */
export function styleSheetFindings(ownFiles: string): Findings {
  const flatten = (parent: CSSStyleSheet | CSSRule): CSSRule[] =>
    'cssRules' in parent ? [...parent.cssRules].flatMap((rule) => [rule, ...flatten(rule)]) : []
  const sheets = [...document.styleSheets].filter(({ href }) =>
    (href ?? location.href).includes(ownFiles),
  )
  const rules = sheets.flatMap(flatten)

  const elements = [...document.querySelectorAll('body *')]
  const shownParts = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      ? ['::before', '::after'].filter((part) => {
          const { content, display, opacity } = getComputedStyle(element, part)
          return !['none', '""'].includes(content) && display !== 'none' && opacity !== '0'
        }).length + 1
      : 0

  // Everything is hovered and focused at once, by making those selectors match always.
  const STATE = /(?<!\\):(hover|focus(-within|-visible)?)\b/g
  const selectors = rules
    .filter((rule) => rule instanceof CSSStyleRule)
    .filter(({ selectorText }) => selectorText.match(STATE))
    .map((rule) => [rule, rule.selectorText] as const)
  const before = elements.map(shownParts)
  for (const [rule, selector] of selectors) rule.selectorText = selector.replace(STATE, ':defined')
  const revealed = elements.filter((element, index) => shownParts(element) > (before[index] ?? 0))
  for (const [rule, selector] of selectors) rule.selectorText = selector

  const queries = [...sheets, ...rules.filter((rule) => rule instanceof CSSMediaRule)]
  return {
    'hover content': revealed.map(
      (element) => `appears on hover or focus: ${element.outerHTML.slice(0, 110)}`,
    ),
    orientation: queries
      .map(({ media }) => media.mediaText)
      .filter((query) => /orientation|aspect-ratio/.test(query))
      .map((query) => `depends on the orientation: ${query}`),
  }
}

/** WCAG 2.2.2 and 2.3.1, with motion allowed: nothing repeats, or moves for over 5 seconds. */
export function animationProblems() {
  const lasting = document.getAnimations().flatMap(({ effect }) => {
    const { iterations = 1, activeDuration } = effect?.getComputedTiming() ?? {}
    const isBrief = iterations <= 1 && Number(activeDuration) <= 5000
    return effect instanceof KeyframeEffect && !isBrief ? (effect.target ?? []) : []
  })
  // A short burst may be over by now, but its style stays.
  const repeating = [...document.querySelectorAll('body *')].filter(
    (element) =>
      element.matches('marquee, animate, animateTransform, animateMotion') ||
      getComputedStyle(element).animationIterationCount !== '1',
  )
  return [...new Set([...lasting, ...repeating])].map(
    (element) => `may flash or keep moving: ${element.outerHTML.slice(0, 110)}`,
  )
}
