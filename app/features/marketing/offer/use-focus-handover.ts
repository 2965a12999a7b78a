import { useState } from 'react'

/** Two refs. If `leaving` has focus when it is removed, `successor` takes it as it appears. */
export function useFocusHandover() {
  const [refs] = useState(() => {
    let current: HTMLElement | null = null
    let hadFocus = false
    return {
      // React clears a ref just before it removes the element.
      leaving(element: HTMLElement | null) {
        hadFocus = current === document.activeElement
        current = element
      },
      successor(element: HTMLElement | null) {
        if (hadFocus) element?.focus({ preventScroll: true })
      },
    }
  })
  return refs
}
