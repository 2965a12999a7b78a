// Presses Continue for the administrator, and tests each page that the scan hands over.
;(async () => {
  // More than the server needs to notice that a check keeps crashing, and to skip it.
  const MAX_FAILURES = 6
  const RETRY_MS = 500

  const form = document.getElementById('care-audit-continue')
  if (!form) return
  const status = document.getElementById('care-audit-status')
  const bar = document.getElementById('care-audit-bar')
  form.hidden = true

  async function advance(result) {
    const body = new URLSearchParams(new FormData(form))
    body.set('intent', 'continue')
    body.set('script', '1')
    if (result) body.set('result', JSON.stringify(result))
    for (let failures = 1; ; failures++) {
      try {
        const response = await fetch(form.action, { method: 'POST', body })
        // The scan was canceled in another tab.
        if (response.redirected) return { running: false }
        const progress = await response.json()
        if ('running' in progress) return progress
        throw new Error(`HTTP ${response.status}`)
      } catch (error) {
        if (failures === MAX_FAILURES) throw error
        await new Promise((resolve) => setTimeout(resolve, failures * RETRY_MS))
      }
    }
  }

  try {
    let progress = await advance()
    while (progress.running) {
      bar.value = progress.percent
      if (status.textContent !== progress.label) status.textContent = progress.label
      const { page, pageUrl } = progress
      const found = pageUrl && (await window.careAuditTestPage(pageUrl, status.dataset.axe))
      progress = await advance(found && { page, ...found })
    }
    location.reload()
  } catch {
    status.textContent = status.dataset.stalled
  }
})()
