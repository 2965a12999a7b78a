import { expect } from 'vitest'
import { textOf, type Listener, type Words } from './listener'
import type { Utterance } from './orca'

const timesIn = (text: string, phrase: Words) => text.split(phrase).length - 1

export const timesHeard = (speech: Utterance[], phrase: Words) =>
  timesIn(textOf(speech.filter(({ isCutOff }) => !isCutOff)), phrase)

export function expectOnce(speech: Utterance[], ...phrases: Words[]) {
  for (const phrase of phrases) {
    expect(timesHeard(speech, phrase), `times "${phrase}" was heard in: ${textOf(speech)}`).toBe(1)
  }
}

/**
 * For what takes focus as a page loads. Orca may announce that, and then say it again as it reads
 * the page, whatever the markup. A second announcement would be the page's doing.
 */
export function expectTitle(speech: Utterance[], title: Words) {
  const [announced, read] = [false, true].map((isReading) =>
    timesHeard(
      speech.filter((one) => one.isReading === isReading),
      title,
    ),
  )
  const message = `times "${title}" was announced and read in: ${textOf(speech)}`
  expect(`${announced} and ${read}`, message).toMatch(/^(1 and 0|0 and 1|1 and 1)$/)
}

/** Orca skips a dialog's heading where it has just said the same words as the dialog's name. */
export const dialogTitle = (title: string) => new RegExp(`${title} (?:dialog|heading level 1)`)

export type Field = {
  name: string
  role?: 'entry' | 'password text' | 'combo box' | 'check box'
  isOptional?: boolean
  hint?: string
  /** The message that it gets when the flow leaves it empty. */
  error?: string
}

export const ANY_FIELD = /\b(entry|password text|combo box|check box|radio button)\b/

/** Checks what Orca said on reaching a field: its name first, then its role and each state. */
export function expectField(heard: string, field: Field, { isRejected = false } = {}) {
  const { name, role = 'entry', isOptional = role === 'check box', hint, error } = field
  // Firefox reports a description that has changed when it is next asked for, so Orca repeats it.
  const said = isRejected && hint ? heard.replace(/(.{20,})\. (Focus mode )?\1$/, '$1') : heard
  const isInvalid = isRejected && error !== undefined
  expect(said, `the name of ${name}`).toContain(`${name} ${role}`)
  // Whatever the markup, Orca 43 says neither state of a combo box or a password.
  if (role === 'entry' || role === 'check box') {
    const states = said.replace(error ?? '', '')
    expect(states.includes('required'), `required: ${said}`).toBe(!isOptional)
    expect(states.includes('invalid entry'), `invalid: ${said}`).toBe(isInvalid)
  }
  if (hint) expect(timesIn(said, hint), `the hint of ${name}: ${said}`).toBe(1)
  if (error) expect(timesIn(said, error), `the error of ${name}: ${said}`).toBe(Number(isInvalid))
}

/** Tabs through a form that nobody has touched, and hears each field. */
export async function hearFields(listener: Listener, fields: Field[]) {
  for (const field of fields) expectField(await listener.tabTo(ANY_FIELD), field)
}

/**
 * Sends a form that will be refused. The summary says its title and each error once, and its
 * first link leads to that field.
 */
export async function hearRejection(listener: Listener, title: string, fields: Field[]) {
  const rejected = fields.filter(({ error }) => error)
  const errors = rejected.map(({ error = '' }) => error)
  const speech = await listener.press('Return', title)
  expectTitle(speech, title)
  // Orca may read on into the form, where each field has its error again.
  const end = speech.findIndex(
    ({ text, isReading }) => isReading && /^Error:|^leaving panel/.test(text),
  )
  const rest = end < 0 ? [] : speech.slice(end)
  expectOnce(
    speech.filter((one) => !rest.includes(one) || !one.isReading),
    ...errors,
  )

  const link = await listener.tab()
  expect(link, 'the first stop in the summary').toContain(errors[0])
  expect(link, 'the first stop in the summary').toMatch(/\blink\b/)
  return textOf(await listener.press('Return', ANY_FIELD))
}

/** Goes from the first rejected field, which Orca has just said, through the others. */
export async function correct(listener: Listener, first: string, answers: [Field, string][]) {
  for (const [index, [field, answer]] of answers.entries()) {
    const said = index === 0 ? first : await listener.tabTo(ANY_FIELD)
    expectField(said, field, { isRejected: true })
    if (answer) await listener.type(answer)
  }
}
