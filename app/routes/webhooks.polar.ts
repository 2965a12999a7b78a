import type { ActionFunctionArgs } from '@remix-run/node'
import { readEvent, applyEvent } from '~/features/billing/sync/apply-event.server'
import { readBody } from '~/platform/http/body.server'

const BODY_LIMIT = 1024 * 1024

export const loader = () =>
  new Response('This address only takes events from Polar.', {
    status: 405,
    headers: { Allow: 'POST' },
  })

export async function action({ request }: ActionFunctionArgs) {
  const event = await readEvent(await readBody(request, BODY_LIMIT), request.headers)
  if (event === 'forged') return new Response('The signature is not valid.', { status: 403 })
  // Anything but a 2xx is retried, and counts toward Polar disabling the endpoint.
  if (event !== 'ignored') await applyEvent(event)
  return new Response(null, { status: 202 })
}
