import type { SubmissionResult } from '@conform-to/react'
import { parseWithZod } from '@conform-to/zod/v4'
import * as z from 'zod/mini'
import type { Notice } from '../http/notice'

/** A form, as both the server and the browser know it. */
export type FormDefinition<Schema extends z.ZodMiniObject = z.ZodMiniObject> = {
  /** Unique on its page; field ids are `<id>-<name>`. */
  id: string
  schema: Schema
  /** Heads the error summary. It is given what was typed. */
  invalid?: (typed: Record<string, unknown>) => Omit<Notice, 'tone'>
  /** Shown when the submission was valid but could not be carried out. */
  failure?: Omit<Notice, 'tone'>
  /** Fields that are never sent back to the browser, such as passwords. */
  secrets?: string[]
  /** The fields that `keepFormIfSignedOut` shows, with their labels. It keeps the others hidden. */
  kept?: Record<string, string>
}

/** What an action returns when it rejects a form. */
export type Rejection = { formId: string; result: SubmissionResult; notice: Notice }

export const defineForm = <Fields extends z.core.$ZodLooseShape>({
  fields,
  ...form
}: Omit<FormDefinition, 'schema'> & { fields: Fields }): FormDefinition<
  z.ZodMiniObject<Fields>
> => ({ ...form, schema: z.object(fields) })

/** What a valid post of a form holds. */
export type Answers<Form extends FormDefinition> = z.output<Form['schema']>

/** Meaningless on purpose: autofill trips a honeypot that is named like a real field. */
export const HONEYPOT = 'k7q'

/** The hidden field by which a repeat of a post is known. */
export const POST_ID = 'postId'

/**
 * Validates a form. Only the schema's own fields reach Conform, each once and as text, so a
 * repeated field, a file or a name such as `a[999999]` cannot change the shape of the result.
 */
export function parseForm<Schema extends z.ZodMiniObject>(schema: Schema, formData: FormData) {
  const known = new URLSearchParams()
  for (const name of Object.keys(schema.shape)) {
    const typed = formData.get(name)
    if (typeof typed === 'string') known.set(name, typed)
  }
  return parseWithZod(known, { schema, disableAutoCoercion: true })
}

export const invalidNotice = (form: FormDefinition, typed: Record<string, unknown>): Notice => ({
  tone: 'error',
  ...(form.invalid?.(typed) ?? { title: 'There is a problem' }),
})

export const failureNotice = (form: FormDefinition): Notice => ({
  tone: 'error',
  ...(form.failure ?? {
    title: 'Error',
    text: 'There was a problem processing your request. Please try again.',
  }),
})
