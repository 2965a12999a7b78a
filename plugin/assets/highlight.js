// Scrolls to the element that the page's style outlines, or says why there is nothing to see.
addEventListener('load', () => {
  const { selector, missing, hidden } = window.careAuditHighlight
  const element = document.querySelector(selector)
  if (element?.closest('head')) return
  if (element?.getClientRects().length) {
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })
    return
  }
  const message = document.createElement('p')
  message.setAttribute('role', 'alert')
  message.style.cssText = `position: fixed; inset: auto 0 0; z-index: 2147483647; margin: 0;
    padding: 16px; background: #1d2327; color: #fff; font: 16px/1.4 system-ui, sans-serif`
  message.textContent = element ? hidden : missing
  document.body.append(message)
})
