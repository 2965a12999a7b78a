import { useForm, type FieldMetadata, type SubmissionResult } from '@conform-to/react'
import { useActionData, useLocation, useMatches } from '@remix-run/react'
import { useEffect, useRef, useState, type FormEvent } from 'react'
import type * as z from 'zod/mini'
import {
  failureNotice,
  invalidNotice,
  parseForm,
  type FormDefinition,
  type Rejection,
} from '~/platform/forms/definition'
import type { Notice } from '~/platform/http/notice'
import { postForm } from './post-form'

type FieldName<Schema extends z.ZodMiniObject> = keyof Schema['shape'] & string

export type Field = FieldMetadata<string>

export type SiteForm<Name extends string = string> = {
  id: string
  action: string
  fields: Record<Name, Field>
  onSubmit: (event: FormEvent<HTMLFormElement>) => void
  isBusy: boolean
  /** The last rejection. `round` counts rejections, so that a repeat is announced again. */
  problem: { notice: Notice; errors: { id: string; message: string }[]; round: number } | null
}

export type SiteFormOf<Definition extends FormDefinition> = SiteForm<
  FieldName<Definition['schema']>
>

function requestFailedNotice(form: FormDefinition, status: number | 'offline'): Notice {
  const notice = failureNotice(form)
  if (status === 413) return { ...notice, text: 'The form is too long to send. Please shorten it.' }
  if (status !== 'offline') return notice
  const text = 'We could not reach the site. What you typed is still here: please try again.'
  return { tone: 'error', title: 'Connection lost', text }
}

/** A form's state: the server's last result, then client-side validation once hydrated. */
export function useSiteForm<Schema extends z.ZodMiniObject>(
  definition: FormDefinition<Schema>,
  defaults: Partial<Record<FieldName<Schema>, string | number | boolean | null>> = {},
): SiteForm<FieldName<Schema>> {
  const { pathname, search } = useLocation()
  const routeId = useMatches().at(-1)?.id ?? ''
  const posted = useActionData<Rejection>()
  const [last, setLast] = useState<{ notice?: Notice; result?: SubmissionResult; round: number }>({
    ...(posted?.formId === definition.id ? (posted as Rejection) : null),
    round: 0,
  })
  const showRejection = (notice: Notice, result?: SubmissionResult) =>
    setLast(({ round }) => ({ notice, result, round: round + 1 }))

  const [isBusy, setBusy] = useState(false)
  // A ref, because state updates a render too late to stop a double click.
  const isSending = useRef(false)
  function markSending(sending: boolean) {
    isSending.current = sending
    setBusy(sending)
  }
  useEffect(() => {
    // Back can restore the page from the back/forward cache while it is still marked busy.
    const reset = ({ persisted }: PageTransitionEvent) => persisted && markSending(false)
    addEventListener('pageshow', reset)
    return () => removeEventListener('pageshow', reset)
  }, [])

  async function send(fields: FormData) {
    if (isSending.current) return
    markSending(true)
    const response = await postForm(pathname + search, routeId, fields)
    if ('redirect' in response) return location.assign(response.redirect)
    markSending(false)
    if ('rejection' in response) showRejection(response.rejection.notice, response.rejection.result)
    else showRejection(requestFailedNotice(definition, response.status))
  }

  const [conform, fieldset] = useForm<Record<string, string>>({
    id: definition.id,
    lastResult: last.result,
    defaultValue: Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, value ? String(value) : '']),
    ),
    onValidate({ formData }) {
      const submission = parseForm(definition.schema, formData)
      if (submission.status !== 'success')
        showRejection(invalidNotice(definition, submission.payload))
      return submission as ReturnType<
        typeof parseForm<z.ZodMiniObject<Record<string, z.ZodMiniString>>>
      >
    },
    onSubmit(event, { formData }) {
      event.preventDefault()
      void send(formData)
    },
  })

  function onSubmit(event: FormEvent<HTMLFormElement>) {
    const { submitter } = event.nativeEvent as SubmitEvent
    // A Back button is marked `formNoValidate`, and the browser posts it as it is.
    if (!submitter?.hasAttribute('formnovalidate')) conform.onSubmit(event)
  }

  // Conform makes each field's metadata on demand, so every name in the schema is there.
  const fields = fieldset as unknown as Record<FieldName<Schema>, Field>
  const errors = Object.keys(definition.schema.shape).flatMap((name) => {
    const { id, errors: [message] = [] } = fields[name as FieldName<Schema>]
    return message ? [{ id, message }] : []
  })
  const problem = last.notice ? { notice: last.notice, errors, round: last.round } : null
  return { id: definition.id, action: pathname + search, fields, onSubmit, isBusy, problem }
}
