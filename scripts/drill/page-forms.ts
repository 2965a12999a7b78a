import type { HTMLElement } from 'node-html-parser'
import { HONEYPOT } from '../../app/platform/forms/definition'

export type Pair = [name: string, value: string]

export type PageForm = {
  method: 'GET' | 'POST'
  /** A path with its query. */
  action: string
  /** What a browser would send once every control has a valid value. */
  fields: Pair[]
  /** Names that a person leaves alone or may choose instead: the honeypot, the other buttons. */
  otherNames: string[]
}

const VALID_VALUES: [name: RegExp, value: string][] = [
  [/mail/i, 'someone@example.com'],
  [/url|site$/i, 'example.com'],
  [/count/i, '2'],
  [/code/i, '123456'],
]

export const pathOf = (href: string, page: string) => {
  const base = new URL(page, 'http://site.invalid')
  const url = URL.canParse(href, base) ? new URL(href, base) : null
  return url?.origin === base.origin ? url.pathname + url.search : null
}

function valueOf(control: HTMLElement, name: string, password: string) {
  const type = control.getAttribute('type')
  if (type === 'password') return password
  if (control.tagName === 'SELECT') {
    const option = control.querySelectorAll('option').at(-1)
    return option?.getAttribute('value') ?? option?.text ?? ''
  }
  const given = control.getAttribute('value')
  if (given || type === 'hidden') return given ?? ''
  if (type === 'checkbox') return 'on'
  return VALID_VALUES.find(([pattern]) => pattern.test(name))?.[1] ?? 'Pat Doe'
}

/** The forms of a rendered page, one for each of their submit buttons. */
export function formsIn(dom: HTMLElement, page: string, password = ''): PageForm[] {
  return dom.querySelectorAll('form').flatMap((form) => {
    const names = form.querySelectorAll('[name]').map((it) => it.getAttribute('name') ?? '')
    const filled = new Map<string, string>()
    for (const control of form.querySelectorAll('input[name], select[name], textarea[name]')) {
      const name = control.getAttribute('name') ?? ''
      if (name !== HONEYPOT) filled.set(name, valueOf(control, name, password))
    }
    const method = form.getAttribute('method')?.toUpperCase() === 'POST' ? 'POST' : 'GET'
    return form.querySelectorAll('button:not([type=button])').flatMap((button): PageForm[] => {
      const target = button.getAttribute('formaction') ?? form.getAttribute('action')
      const action = pathOf(target || page, page)
      const pressed = button.getAttribute('name')
      const fields = [...filled]
      if (pressed) fields.push([pressed, button.getAttribute('value') ?? ''])
      const otherNames = names.filter((name) => !fields.some(([used]) => used === name))
      return action ? [{ method, action, fields, otherNames }] : []
    })
  })
}
