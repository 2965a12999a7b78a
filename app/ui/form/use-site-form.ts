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
import { errorNotice, infoNotice, type Notice } from '~/platform/http/notice'
import { sendForm } from './send-form'
import { useDraft } from './use-draft'

type FieldName<Schema extends z.ZodMiniObject> = keyof Schema['shape'] & string

export type Field = FieldMetadata<string>

export type SiteForm<Name extends string = string> = {
  id: string
  fields: Record<Name, Field>
  onSubmit: (event: FormEvent<HTMLFormElement>) => void
  isBusy: boolean
  /** What the last try has to say. `round` counts tries, so that a repeat is announced again. */
  problem: { notice: Notice; errors: { id: string; message: string }[]; round: number } | null
}

export type SiteFormOf<Definition extends FormDefinition> = SiteForm<
  FieldName<Definition['schema']>
>

/** How long the next page may take before the form offers a link to it. */
const NEXT_PAGE_WAIT_MS = 3000

function requestFailedNotice(form: FormDefinition, status: number | 'unanswered'): Notice {
  const notice = failureNotice(form)
  if (status === 413) return { ...notice, text: 'The form is too long to send. Please shorten it.' }
  // A 5xx that is not a rejection of ours may be a proxy's, which gave up while the site went on.
  if (status !== 'unanswered' && status < 500) return notice
  return errorNotice(
    'Connection lost',
    'No answer came back, so your form may or may not have arrived. What you typed is still here, and it is safe to send it again.',
  )
}

const slowPageNotice = (href: string) =>
  infoNotice('Your form has arrived', 'The page with its result has not loaded yet.', [
    { label: 'See the result', href },
  ])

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
  const show = (notice: Notice, result?: SubmissionResult) =>
    setLast(({ round }) => ({ notice, result, round: round + 1 }))

  const [isBusy, setBusy] = useState(false)
  // A ref, because state updates a render too late to stop a double click.
  const isSending = useRef(false)
  function markSending(sending: boolean) {
    isSending.current = sending
    setBusy(sending)
  }
  const nextPageTimer = useRef(0)
  useEffect(() => {
    // Back can restore this page from the back/forward cache, which must not find it busy.
    function leave() {
      clearTimeout(nextPageTimer.current)
      markSending(false)
    }
    addEventListener('pagehide', leave)
    return () => removeEventListener('pagehide', leave)
  }, [])

  const discardDraft = useDraft(definition.id)
  function goTo(href: string) {
    // A detour to sign in has saved nothing.
    if (!href.startsWith('/auth?returnTo=')) discardDraft()
    // No event says that the visitor has pressed Stop.
    nextPageTimer.current = window.setTimeout(() => {
      markSending(false)
      show(slowPageNotice(href))
    }, NEXT_PAGE_WAIT_MS)
    location.assign(href)
  }

  async function send(fields: FormData) {
    if (isSending.current) return
    markSending(true)
    const response = await sendForm(pathname + search, routeId, fields)
    if ('redirect' in response) return goTo(response.redirect)
    markSending(false)
    if ('rejection' in response) show(response.rejection.notice, response.rejection.result)
    else show(requestFailedNotice(definition, response.status))
  }

  const [conform, fieldset] = useForm<Record<string, string>>({
    id: definition.id,
    lastResult: last.result,
    defaultValue: Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, value ? String(value) : '']),
    ),
    onValidate({ form, formData }) {
      // The browser gives a half-typed date as an empty one, which would pass as none.
      for (const input of form.querySelectorAll('input')) {
        if (input.validity.badInput) formData.set(input.name, 'incomplete')
      }
      const submission = parseForm(definition.schema, formData)
      if (submission.status !== 'success') show(invalidNotice(definition, submission.payload))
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
  return { id: definition.id, fields, onSubmit, isBusy, problem }
}
