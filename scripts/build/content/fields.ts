// The kinds of value in the owner's files. YAML gives each of them as text.
import * as z from 'zod'

/** Line breaks and tabs become spaces. */
export const line = (max: number) =>
  z
    .string()
    .overwrite((text) => text.replace(/\s+/g, ' ').trim())
    .min(1)
    .max(max)

export const optional = <Value>(field: z.ZodType<Value>) =>
  z.preprocess((given) => given || null, field.nullable())

export const yesOrNo = z.stringbool({
  truthy: ['true', 'yes'],
  falsy: ['false', 'no'],
  error: 'must be true or false',
})

export const wholeNumber = (max: number, min = 1) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, {
      error: `must be a whole number from ${min} to ${max}`,
    })
    .transform(Number)

const DOLLARS = /^(?:US)?\$? ?([1-9]\d{0,2},\d{3}|[1-9]\d{0,5})(\.\d\d)?$/

/** In cents. */
export const price = z
  .string()
  .regex(DOLLARS, { error: 'must be from $1 to $999,999, written like $1,500 or $49.50' })
  .transform((text) => Math.round(Number(text.replace(/[^\d.]/g, '')) * 100))

export const date = z.iso.date({ error: 'must be a date, written like 2027-01-31' })
