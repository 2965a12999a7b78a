// Presses Continue for the administrator, and tests each page that the scan hands over.
;(async () => {
  // More than the server needs to notice that a check keeps crashing, and to skip it.
  const MAX_FAILURES = 6
  const RETRY_MS = 500

  const form = document.getElementById('care-audit-continue')
  if (!form) return
  const status = document.getElementById('care-audit-status')
  const bar = document.getElementById('care-audit-bar')
  const testPage = window.careAuditPageTester(JSON.parse(status.dataset.settings))
  form.hidden = true

  // Another step could send the scan, and leaving the page would drop the request to cancel it.
  let isCanceled = false
  document.getElementById('care-audit-cancel')?.addEventListener('submit', () => {
    isCanceled = true
  })

  // In base64, because a firewall may refuse a form that holds markup.
  function encode(result) {
    const bytes = new TextEncoder().encode(JSON.stringify(result))
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  }

  async function advance(result) {
    const body = new URLSearchParams(new FormData(form))
    body.set('intent', 'continue')
    body.set('script', '1')
    if (result) body.set('result', encode(result))
    for (let failures = 1; !isCanceled; failures++) {
      try {
        const response = await fetch(form.action, { method: 'POST', body, redirect: 'manual' })
        // A security plugin may send a signed-out request to its own sign-in page.
        if (response.type === 'opaqueredirect') {
          return { leaveFor: status.dataset.expiredUrl, notice: 'expired' }
        }
        const progress = await response.json()
        if ('percent' in progress || 'leaveFor' in progress) return progress
        throw new Error(`HTTP ${response.status}`)
      } catch (error) {
        if (failures === MAX_FAILURES) throw error
        await new Promise((resolve) => setTimeout(resolve, failures * RETRY_MS))
      }
    }
  }

  try {
    let progress = await advance()
    // Refused again on a fresh page, so reloading would never end.
    if (progress?.notice === 'expired' && document.querySelector('[data-notice=expired]')) {
      throw new Error('Refused')
    }
    while (!isCanceled && !progress.leaveFor) {
      bar.value = progress.percent
      if (status.textContent !== progress.label) status.textContent = progress.label
      const { page, pageUrl } = progress
      progress = await advance(pageUrl && { page, ...(await testPage(pageUrl)) })
    }
    if (!isCanceled) location.replace(progress.leaveFor)
  } catch {
    status.textContent = status.dataset.stalled
  }
})()
