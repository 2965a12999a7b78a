import { tabValue } from './tab-storage'

/** `replacing` is the key of a history entry that must give its place to the page `to`. */
const closing = tabValue<{ to: string; replacing?: string }>('dialog-closing')

export const noteClosing = closing.put

/** A dialog is a page of its own, so the link that opened it is remembered across the loads. */
export function returnFocusFromDialogs() {
  const openers = () => [...document.querySelectorAll<HTMLElement>('a[aria-haspopup=dialog]')]
  // One for each page, since a dialog can open another.
  const stage = new URLSearchParams(location.search).get('stage') ?? ''
  const openerIndex = tabValue<number>(`dialog-opener ${location.pathname} ${stage}`)

  addEventListener('click', (event) => {
    const { target } = event
    const close = target instanceof Element && target.closest<HTMLAnchorElement>('[data-close]')
    // Until React arrives to handle it.
    if (close && !event.defaultPrevented) {
      event.preventDefault()
      noteClosing({ to: close.href })
      location.replace(close.href)
    }
    const index = openers().findIndex((link) => target instanceof Node && link.contains(target))
    if (index >= 0) openerIndex.put(index)
  })

  addEventListener('pageshow', ({ persisted }) => {
    const closed = closing.take()
    if (closed?.replacing && closed.replacing === window.navigation?.currentEntry?.key) {
      closing.put({ to: closed.to })
      return location.replace(closed.to)
    }
    const index = openerIndex.take() ?? -1
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    const isBack = closed || persisted || load?.type === 'back_forward'
    if (isBack) openers()[index]?.focus()
  })
}
