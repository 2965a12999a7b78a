import type { Findings } from './findings'

// These run inside the page, so each stands alone.

/** What a page holds and says. */
export function contentFindings(): Findings {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)]
  const markup = (element: Element) => element.outerHTML.slice(0, 110)
  const words = document.body.innerText.replace(/\s+/g, ' ')

  const unnamed = all('svg, img, progress, [role=img]').filter(
    (graphic) =>
      !graphic.closest('[aria-hidden=true]') &&
      !graphic.matches('[alt], [aria-label], [aria-labelledby], :has(> title)'),
  )

  const THING = '(?:button|link|icon|box|field|menu|tab|badge|arrow)s?'
  const LOOK = '(?:red|green|blue|amber|yellow|orange|gr[ae]y|round|square|(?:left|right)-hand)'
  const sensory = new RegExp(
    `\\b(?:${LOOK} ${THING}|${THING} (?:on|to|at) the (?:left|right)|(?:marked|shown) in ${LOOK})\\b`,
    'gi',
  )

  // A line of plain facts may move within its card. Headings and controls keep their places.
  const moved = all('body *').filter((element) => {
    const { order, flexDirection, flexWrap } = getComputedStyle(element)
    const isMoved = order !== '0' || `${flexDirection} ${flexWrap}`.includes('reverse')
    const isFactLine = element.matches('li > :is(p, span), li > * > :is(p, span)')
    return isMoved && (!isFactLine || element.querySelector('a, button') !== null)
  })

  return {
    alternatives: unnamed.map((graphic) => `neither named nor hidden: ${markup(graphic)}`),
    media: all('audio, video, img, canvas, object, embed, svg image').map(
      (element) => `only a person can judge: ${markup(element)}`,
    ),
    'sensory words': [...words.matchAll(sensory)].map(([phrase]) => `relies on sight: "${phrase}"`),
    'reading order': moved.map((element) => `shown out of order: ${markup(element)}`),
  }
}

/** Fields and their messages. A check that finds nothing to judge is left out. */
export function formFindings(): Findings {
  const markup = (element: Element) => element.outerHTML.slice(0, 140)
  const visible = (selector: string) =>
    [...document.querySelectorAll<HTMLInputElement>(selector)].filter(
      (element) => element.checkVisibility() && !element.closest('[inert], [aria-hidden=true]'),
    )
  const referred = (element: Element, attribute: string) =>
    (element.getAttribute(attribute) ?? '')
      .split(' ')
      .flatMap((id) => document.getElementById(id) ?? [])
  const plain = (text: string) => (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(' ')

  function judge(
    elements: HTMLInputElement[],
    fault: string,
    isRight: (element: HTMLInputElement) => unknown,
  ) {
    if (elements.length === 0) return undefined
    return elements.filter((one) => !isRight(one)).map((one) => `${fault}: ${markup(one)}`)
  }

  const PURPOSES: [name: RegExp, token: RegExp][] = [
    [/e-?mail/i, /^(email|username)$/],
    [/password/i, /^(new|current)-password$/],
    [/phone|^tel/i, /^tel$/],
    [/^(contact)?name$/i, /^(name|organization)$/],
    [/company|business/i, /^organization$/],
    [/url$|^website$/i, /^url$/],
  ]
  const tokenFor = ({ name, type }: HTMLInputElement) =>
    PURPOSES.find(([pattern]) => pattern.test(name) || pattern.test(type))?.[1]
  // These pages ask about someone or something else: a colleague, a customer or a further site.
  const isAboutOthers = /^\/(admin|account\/(team|sites))/.test(location.pathname)

  function showsItsName(control: HTMLInputElement) {
    const byReference = referred(control, 'aria-labelledby').map(({ innerText }) => innerText)
    const name = byReference.join(' ') || control.ariaLabel
    const shown = control.labels?.[0]?.innerText ?? control.innerText
    // A label that holds its own description need only start with the name.
    return !name || plain(name).includes(plain(shown)) || plain(shown).startsWith(plain(name))
  }

  const fields = visible('input:not([type=submit]), select, textarea')
  const secrets = visible('[type=password], [autocomplete=one-time-code]')
  return {
    labels: judge(fields, 'no visible label', ({ labels }) =>
      [...(labels ?? [])].some((label) => label.innerText.trim() && label.offsetWidth > 1),
    ),
    'label in name': judge(
      visible('a[href], button, summary, input, select, textarea'),
      'its name lacks its visible words',
      showsItsName,
    ),
    'input purpose': judge(
      visible('input:not([type=checkbox], [type=radio])').filter(
        (field) => tokenFor(field) && !isAboutOthers,
      ),
      'its purpose is not given',
      (field) => tokenFor(field)?.test(field.autocomplete),
    ),
    'error messages': judge(visible('[aria-invalid=true]'), 'no error in words', (field) =>
      referred(field, 'aria-describedby').some(
        ({ id, innerText }) => innerText.trim() && /error/i.test(id + innerText),
      ),
    ),
    authentication: judge(secrets, 'a password manager cannot fill it', ({ autocomplete }) =>
      /password|one-time-code/.test(autocomplete),
    ),
  }
}

/** WCAG 1.4.11: a field's edge has 3:1 against what lies around it. */
export function edgeContrastProblems() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  if (!canvas) throw new Error('No canvas to mix colors on')
  const pen = canvas

  /** Of colors painted over one another, in any notation. */
  function luminance(layers: string[]) {
    for (const color of ['#fff', ...layers]) {
      pen.fillStyle = color
      pen.fillRect(0, 0, 1, 1)
    }
    const [r = 0, g = 0, b = 0] = [...pen.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
  }
  const grounds = (element: Element | null): string[] =>
    element ? [...grounds(element.parentElement), getComputedStyle(element).backgroundColor] : []

  const drawnByUs = 'input:not([type=checkbox], [type=radio], [readonly]), select, textarea'
  const fields = [...document.querySelectorAll(drawnByUs)].filter(
    (field) => field.checkVisibility() && !field.closest('[inert], [aria-hidden=true]'),
  )
  if (fields.length === 0) return undefined
  return fields
    .filter((field) => {
      const { borderBottomColor, borderBottomWidth } = getComputedStyle(field)
      const around = grounds(field.parentElement)
      const ratio = luminance([...around, borderBottomColor]) / luminance(around)
      return parseFloat(borderBottomWidth) === 0 || Math.max(ratio, 1 / ratio) < 3
    })
    .map((field) => `faint edge: ${field.outerHTML.slice(0, 110)}`)
}

/** WCAG 4.1.3 in wp-admin, where a notice takes no focus. */
export function liveRegionProblems() {
  return [...document.querySelectorAll('.care-audit .notice, progress + p')]
    .filter((message) => !message.closest('[role=alert], [role=status]'))
    .map((message) => `not announced: ${message.outerHTML.slice(0, 110)}`)
}

/** Many criteria do not apply to a mail, as long as it is only text and links. */
export function activeContentProblems() {
  const active = 'script, style, link, iframe, form, input, select, textarea, button, details, svg'
  return [...document.querySelectorAll(`${active}, meta[http-equiv]`)].map(
    (element) => `more than text and links: ${element.outerHTML.slice(0, 110)}`,
  )
}
