import type { ActionFunctionArgs } from '@remix-run/node'
import { methodNotAllowed } from '~/features/intake/answer.server'
import { receiveConnectionCall } from '~/features/intake/receive-connection.server'

export const loader = () => methodNotAllowed()

export const action = ({ request }: ActionFunctionArgs) => receiveConnectionCall(request)
