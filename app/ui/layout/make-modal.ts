/**
 * Reopens the page's dialog as a modal one. It is also sent to the browser as its own source text,
 * to run before a screen reader starts on the page, so it can use nothing from outside itself.
 */
export function makeModal() {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]:not(:modal)')
  if (!dialog) return
  // The visitor may have begun already, and reopening resets focus and scroll.
  const focused = document.activeElement
  const { scrollTop } = dialog
  dialog.removeAttribute('open')
  dialog.showModal()
  if (focused instanceof HTMLElement && dialog.contains(focused)) focused.focus()
  dialog.scrollTop = scrollTop

  dialog.addEventListener('cancel', (event) => {
    event.preventDefault()
    dialog.querySelector<HTMLElement>('[data-close]')?.click()
  })
}
