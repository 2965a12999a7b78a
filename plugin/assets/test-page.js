// Runs axe-core on one public page, in a frame as wide as a laptop and in one as wide as a phone.
window.careAuditPageTester = ({ axeUrl, vocabulary }) => {
  const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const TIMEOUT_MS = 45_000
  const MAX_BARRIERS = 12
  const MAX_ELEMENTS = 3
  const MAX_MARKUP = 600
  const MAX_TEXT = 12_000

  const locator = window.careAuditLocator(vocabulary)

  function describe(element) {
    const { outerHTML } = element.matches('html, body') ? element.cloneNode() : element
    // By code point, since PHP refuses JSON that holds half of one.
    const markup = [...outerHTML.slice(0, 2 * MAX_MARKUP)].slice(0, MAX_MARKUP).join('')
    return { selector: locator.selector(element), markup }
  }

  function barriersOf({ id, nodes }) {
    const barriers = new Map()
    let last
    for (const { element } of nodes) {
      // A selector cannot reach into a shadow tree, so its host stands for it.
      let host = element
      while (host.getRootNode() instanceof host.ownerDocument.defaultView.ShadowRoot) {
        host = host.getRootNode().host
      }
      const [place, pattern] = [locator.place(host), locator.pattern(host)]
      const isShared = vocabulary.shared.includes(place)
      const key = isShared ? place : `${place} ${pattern}`
      if (!barriers.has(key) && (isShared || barriers.size < MAX_BARRIERS)) {
        barriers.set(key, { rule: id, place, pattern, count: 0, elements: [] })
        if (!isShared) last = barriers.get(key)
      }
      const barrier = barriers.get(key)
      if (barrier?.elements.length < MAX_ELEMENTS) barrier.elements.push(describe(host))
      // Patterns past the limit are counted into the last.
      const counted = barrier ?? last
      counted.count++
    }
    return [...barriers.values()]
  }

  /** For src/accessibility/sighting.php, which tells the page from one that stands in for it. */
  function sightingOf(page) {
    const body = page.implementation.createHTMLDocument().importNode(page.body, true)
    for (const node of body.querySelectorAll('script, style')) node.remove()
    const letters = [...body.textContent.replace(/\P{L}+/gu, '')]
    const sources = [...body.querySelectorAll('img[src], iframe[src]')].map(
      (node) => node.getAttribute('src').split('?')[0],
    )
    return {
      url: page.URL,
      title: page.title,
      text: letters.slice(0, MAX_TEXT).join(''),
      // The length tells apart pages that differ only past the limit.
      media: [...`${letters.length} ${sources.join(' ')}`].slice(0, MAX_TEXT).join(''),
      password: body.querySelector('input[type=password]') !== null,
    }
  }

  function load(element, url, parent) {
    return new Promise((resolve, reject) => {
      element.addEventListener('load', resolve)
      element.addEventListener('error', reject)
      element.src = url
      parent.append(element)
    })
  }

  async function run(frame, url) {
    await load(frame, url, document.body)
    const page = frame.contentDocument
    if (!page || page.URL === 'about:blank') return { problem: 'framing_blocked' }
    // An error page would be tested in place of the real one.
    const [visit] = frame.contentWindow.performance.getEntriesByType('navigation')
    if (visit?.responseStatus >= 400) return { problem: 'failed' }

    await load(page.createElement('script'), axeUrl, page.head)
    const { axe } = frame.contentWindow
    // By id, since choosing by tag leaves out the rules that are off by default.
    const values = axe.getRules(TAGS).map((rule) => rule.ruleId)
    const found = await axe.run(page, {
      runOnly: { type: 'rule', values },
      resultTypes: ['violations'],
      elementRef: true,
      iframes: false,
    })
    const ids = (results) => results.map((result) => result.id)
    return {
      violations: found.violations.flatMap(barriersOf),
      passed: ids([...found.passes, ...found.inapplicable]),
      undecided: ids(found.incomplete),
      seen: sightingOf(page),
    }
  }

  async function test(url, width) {
    const frame = document.createElement('iframe')
    frame.className = `care-audit-frame care-audit-${width}`
    frame.inert = true
    // Keeps a page that breaks out of frames from taking the admin screen with it.
    frame.sandbox = 'allow-same-origin allow-scripts'
    const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS))
    try {
      return await Promise.race([run(frame, url), timeout])
    } catch {
      return { problem: 'failed' }
    } finally {
      frame.remove()
    }
  }

  // Loaded twice rather than resized, because themes choose their phone menu as the page loads.
  return async (url) => {
    const phoneUrl = new URL(url)
    phoneUrl.searchParams.set('care_audit_phone', '1')
    const [desktop, phone] = await Promise.all([test(url, 'desktop'), test(phoneUrl.href, 'phone')])
    return { desktop, phone: { ...phone, seen: undefined } }
  }
}
