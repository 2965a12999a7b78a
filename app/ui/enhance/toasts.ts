const TOAST_MS = 5000

function element(tag: string, properties: object, ...children: (Node | string)[]) {
  const node = Object.assign(document.createElement(tag), properties)
  node.append(...children)
  return node
}

function overlaps(a: Element, b: Element) {
  const [one, two] = [a.getBoundingClientRect(), b.getBoundingClientRect()]
  return (
    one.top < two.bottom && two.top < one.bottom && one.left < two.right && two.left < one.right
  )
}

/** The notice has focus and is what a screen reader hears, so its toast's words are for the eye. */
function showToast(notice: HTMLElement) {
  const { notice: title = '', text = '', tone } = notice.dataset
  const dismiss = element('button', { type: 'button', ariaLabel: 'Dismiss notification' }, '×')
  const content = element('div', { ariaHidden: 'true' }, element('strong', {}, title), text)
  const toast = element('div', { className: 'notice toast', role: 'group' }, content, dismiss)
  toast.ariaLabel = 'Notification'
  toast.dataset.tone = tone

  const listeners = new AbortController()
  function close() {
    if (toast.contains(document.activeElement)) notice.focus({ preventScroll: true })
    listeners.abort()
    toast.remove()
  }
  let timer = 0
  function restartTimer() {
    clearTimeout(timer)
    timer = window.setTimeout(() => toast.matches(':hover, :focus-within') || close(), TOAST_MS)
  }
  function keepFocusVisible() {
    const focused = document.activeElement
    const isControl = focused?.matches(
      'a, button, input, select, textarea, summary, [tabindex="0"]',
    )
    if (focused && isControl && !toast.contains(focused) && overlaps(toast, focused)) close()
  }

  dismiss.onclick = close
  toast.onpointerleave = dismiss.onblur = restartTimer
  for (const type of ['focusin', 'scroll']) {
    addEventListener(type, keepFocusVisible, { capture: true, signal: listeners.signal })
  }
  document.querySelector('[data-toasts]')?.replaceChildren(toast)
  restartTimer()
}

/** Echoes each notice, whether the server rendered it or a form has just added it. */
export function showToasts() {
  const shown = new WeakSet()
  function showNewNotice() {
    const notice = document.querySelector<HTMLElement>('[data-notice]')
    if (!notice || shown.has(notice)) return
    shown.add(notice)
    showToast(notice)
  }
  new MutationObserver(showNewNotice).observe(document.body, { childList: true, subtree: true })
  showNewNotice()
}
