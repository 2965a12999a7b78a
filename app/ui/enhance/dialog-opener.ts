const KEY = 'dialog-opener'
const OPENERS = 'a[aria-haspopup=dialog]'

type Opener = { page: string; index: number }

// Storage throws where a browser blocks it. Focus then simply starts from the top.
function storage() {
  try {
    return sessionStorage
  } catch {
    return null
  }
}

export const dialogOpener = (): Opener | null => JSON.parse(storage()?.getItem(KEY) ?? 'null')

/** A dialog is a page of its own, so the link that opened it is remembered across the two loads. */
export function returnFocusFromDialogs() {
  const currentPath = () => location.pathname + location.search
  const openers = () => [...document.querySelectorAll<HTMLElement>(OPENERS)]

  addEventListener('click', ({ target }) => {
    const index = openers().findIndex((link) => target instanceof Node && link.contains(target))
    if (index >= 0) storage()?.setItem(KEY, JSON.stringify({ page: currentPath(), index }))
  })

  addEventListener('pageshow', () => {
    const opener = dialogOpener()
    const isBack = opener?.page === currentPath()
    if (isBack && !document.querySelector('[data-notice]')) openers()[opener.index]?.focus()
    if (isBack || !document.querySelector('dialog')) storage()?.removeItem(KEY)
  })
}
