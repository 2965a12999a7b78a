import type { ActionFunctionArgs } from '@remix-run/node'
import { receivePostmarkEvent } from '~/platform/mail/bounces.server'

export const loader = () =>
  new Response('This address only takes posts.', { status: 405, headers: { Allow: 'POST' } })

export const action = ({ request }: ActionFunctionArgs) => receivePostmarkEvent(request)
