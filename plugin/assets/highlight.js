// Outlines the noted element and scrolls to it, or says why there is nothing to see.
addEventListener('load', () => {
  const { selector, markup, changed, hidden } = window.careAuditHighlight
  const IDENTIFYING = ['href', 'src', 'data-src', 'name', 'type', 'for', 'action']
  const OUTLINE = 'outline: 4px solid #c9005a !important; outline-offset: 2px !important;'

  /** The excerpt may be cut anywhere, so half an attribute or half an entity is dropped. */
  function parseNoted() {
    const isCut = markup.endsWith('…')
    const whole = markup
      .replace(/(&#?\w*)?…$/, '')
      .replace(
        /(<[\w-]+(?:\s+[^\s=>]+="[^"]*"|\s+[^\s=>]+(?=\s))*)(?:\s+[^\s=>]*(?:=(?:"[^"]*)?)?)?$/,
        '$1>',
      )
      .replace(/<\/?[\w-]*$/, '')
    const template = document.createElement('template')
    template.innerHTML = whole
    return { noted: template.content.firstElementChild, isCut }
  }

  // A link to the page itself repeats this plugin's parameters, and PHP's parser encodes addresses.
  const steady = (value) =>
    encodeURI(value.replace(/[?&](care_audit_\w+|\w*nonce)=[^&#]*/g, '')).replaceAll('%25', '%')
  const textOf = (node) => node.textContent.replace(/\s+/g, '')
  const withDescendants = (node) => [node, ...node.querySelectorAll('*')]

  /** A selector holds positions, so a new post can put another element where this one was. */
  function isNoted(element) {
    if (element.matches('html, body')) return true
    const { noted, isCut } = parseNoted()
    if (noted?.localName !== element.localName) return false
    // In any attribute, since lazy loading moves an address from one to another.
    const values = withDescendants(element).flatMap((node) =>
      [...node.attributes].map(({ value }) => steady(value)),
    )
    const expected = withDescendants(noted)
      .flatMap((node) => IDENTIFYING.map((name) => node.getAttribute(name)))
      .filter((value) => value && !value.startsWith('data:'))
    const classes = [...noted.classList]
    return (
      expected.every((value) => values.includes(steady(value))) &&
      (classes.length === 0 || classes.some((name) => element.classList.contains(name))) &&
      (isCut ? textOf(element).startsWith(textOf(noted)) : textOf(element) === textOf(noted))
    )
  }

  function reveal(element) {
    for (let node = element; node.parentElement; node = node.parentElement) {
      if (node.parentElement.matches('details') && !node.matches('summary')) {
        node.parentElement.open = true
      }
    }
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })
    const { right, bottom, left, top } = element.getBoundingClientRect()
    const isInView = right >= 0 && bottom >= 0 && left <= innerWidth && top <= innerHeight
    const isDrawn = element.getClientRects().length > 0
    return isInView && isDrawn && getComputedStyle(element).visibility === 'visible'
  }

  /** A box above the page, since a wrapper can clip the element's own outline. */
  function outline(element) {
    element.style.cssText += OUTLINE
    const box = document.createElement('care-audit-outline')
    document.documentElement.append(box)
    const follow = () => {
      const { left, top, width, height } = element.getBoundingClientRect()
      box.style.cssText = `position: fixed; z-index: 2147483647; pointer-events: none; ${OUTLINE}
        left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px;
        box-shadow: 0 0 0 9px #fff, 0 0 0 200vmax rgba(0, 0, 0, 0.3)`
      requestAnimationFrame(follow)
    }
    follow()
  }

  function say(text) {
    const message = document.createElement('p')
    message.setAttribute('role', 'alert')
    message.style.cssText = window.careAuditHighlight.messageStyle
    message.textContent = text
    document.body.append(message)
  }

  const element = [...document.querySelectorAll(selector)].find(isNoted)
  if (!element) say(changed)
  else if (element.closest('head')) return
  else if (reveal(element)) outline(element)
  else say(hidden)
})
