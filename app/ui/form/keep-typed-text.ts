type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

const controls = () => [...document.querySelectorAll<Control>('#root :is(input, textarea, select)')]

const isCheckable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio'

const keyOf = (control: Control) =>
  [control.form?.getAttribute('id'), control.name, isCheckable(control) ? control.value : ''].join(
    ' ',
  )

/**
 * If a translator or an extension has changed the page, React throws it away and renders it again.
 * This tracks every field until then; the returned function restores the values and the focus.
 */
export function keepTypedText() {
  let typed = new Map<string, string | boolean>()
  let focusedId = ''
  function snapshot() {
    const kept = controls().filter(({ type }) => type !== 'file' && type !== 'hidden')
    typed = new Map(kept.map((one) => [keyOf(one), isCheckable(one) ? one.checked : one.value]))
    focusedId = document.activeElement?.id ?? ''
  }

  const listeners = new AbortController()
  // Back restores a form's fields at `pageshow`, with no `input` event.
  for (const type of ['input', 'focusin', 'pageshow']) {
    addEventListener(type, snapshot, { capture: true, signal: listeners.signal })
  }
  snapshot()

  return function restore() {
    listeners.abort()
    for (const control of controls()) {
      const saved = typed.get(keyOf(control))
      if (typeof saved === 'boolean' && isCheckable(control)) control.checked = saved
      if (typeof saved === 'string' && control.value !== saved) control.value = saved
    }
    if (focusedId) document.getElementById(focusedId)?.focus()
  }
}
