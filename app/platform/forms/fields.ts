import * as z from 'zod/mini'
import { cleanLine, cleanText } from './clean'
import { EMAIL_MAX, emailFault, normalizeEmail } from './email'
import { normalizeWebsite, WEBSITE_MAX, websiteFault } from './website'

// Zod would otherwise probe for `eval`, which the Content Security Policy reports.
z.config({ jitless: true })

export const NAME_MAX = 120
export const PHONE_MAX = 40
export const MESSAGE_MAX = 5000

/** Thrown by a field's parser to reject the input, with the message for the visitor. */
export class Invalid extends Error {}

/** A form field from a function. An absent field is read as an empty one. */
export function field<Value>(read: (typed: string) => Value) {
  return z.pipe(
    z.prefault(z.string(), ''),
    z.transform((typed: string, context) => {
      try {
        return read(typed)
      } catch (error) {
        if (!(error instanceof Invalid)) throw error
        context.issues.push({ code: 'custom', message: error.message, input: typed })
        return z.NEVER
      }
    }),
  )
}

export function refuse(message: string): never {
  throw new Invalid(message)
}

type TextRule = { label: string; max: number; multiline?: boolean }

const length = (text: string) => [...text].length

function readText(typed: string, { label, max, multiline }: TextRule) {
  const text = multiline ? cleanText(typed) : cleanLine(typed)
  if (length(text) <= max) return text
  return refuse(`${label} must be ${max.toLocaleString('en-US')} characters or fewer`)
}

export const requiredText = (rule: TextRule & { min?: number; message: string }) =>
  field((typed) => {
    const text = readText(typed, rule)
    return length(text) >= (rule.min ?? 1) ? text : refuse(rule.message)
  })

export const optionalText = (rule: TextRule) => field((typed) => readText(typed, rule) || null)

export const nameField = requiredText({
  label: 'Name',
  min: 2,
  max: NAME_MAX,
  message: 'Name must be at least 2 characters',
})

export const companyField = optionalText({ label: 'Company', max: NAME_MAX })

export const phoneField = optionalText({ label: 'Phone number', max: PHONE_MAX })

export const emailField = field((typed) => {
  const text = readText(typed, { label: 'Email address', max: EMAIL_MAX })
  return normalizeEmail(text) ?? refuse(`Please enter a valid email address: ${emailFault(text)}`)
})

export const websiteField = field((typed) => {
  const rule = { label: 'Website URL', max: WEBSITE_MAX }
  const text = readText(typed, rule)
  const url =
    normalizeWebsite(text) ?? refuse(`Please enter a valid website URL: ${websiteFault(text)}`)
  // Checked again, because encoding can lengthen it.
  return readText(url, rule)
})

/** Browsers send nothing for an unticked box, so absent is false whatever the box started as. */
export const isTicked = (typed: string) => !/^(|false|off|0|no)$/i.test(cleanLine(typed))

export const checkboxField = field(isTicked)

export const choiceField = <const Option extends string>(
  options: readonly Option[],
  message: string,
) => field((typed) => options.find((option) => option === cleanLine(typed)) ?? refuse(message))
