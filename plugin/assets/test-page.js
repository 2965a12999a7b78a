// Runs axe-core on one public page, in a frame.
window.careAuditTestPage = (() => {
  const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const TIMEOUT_MS = 45_000
  const MAX_SELECTORS = 5
  const MAX_DEPTH = 12

  // By position alone: the selectors axe-core writes quote classes, links and alt text.
  function selectorOf(element) {
    const steps = []
    for (let node = element; node && steps.length < MAX_DEPTH; node = node.parentElement) {
      const name = node.localName
      const siblings = [...(node.parentNode?.children ?? [])].filter((it) => it.localName === name)
      steps.unshift(
        siblings.length > 1 ? `${name}:nth-of-type(${siblings.indexOf(node) + 1})` : name,
      )
    }
    return steps.join(' > ')
  }

  function load(element, url, parent) {
    return new Promise((resolve, reject) => {
      element.addEventListener('load', resolve)
      element.addEventListener('error', reject)
      element.src = url
      parent.append(element)
    })
  }

  async function run(frame, url, axeUrl) {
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
      violations: found.violations.map(({ id, nodes }) => ({
        rule: id,
        count: nodes.length,
        selectors: nodes.slice(0, MAX_SELECTORS).map((node) => selectorOf(node.element)),
      })),
      passed: ids([...found.passes, ...found.inapplicable]),
      undecided: ids(found.incomplete),
    }
  }

  return async (url, axeUrl) => {
    const frame = document.createElement('iframe')
    frame.className = 'care-audit-frame'
    frame.inert = true
    // Keeps a page that breaks out of frames from taking the admin screen with it.
    frame.sandbox = 'allow-same-origin allow-scripts'
    const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS))
    try {
      return await Promise.race([run(frame, url, axeUrl), timeout])
    } catch {
      return { problem: 'failed' }
    } finally {
      frame.remove()
    }
  }
})()
