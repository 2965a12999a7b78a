import type { ActionFunctionArgs } from '@remix-run/node'
import { methodNotAllowed } from '~/features/care/scans/answer.server'
import { receiveConnectionCall } from '~/features/care/scans/receive-connection.server'

export const loader = () => methodNotAllowed()

export const action = ({ request }: ActionFunctionArgs) => receiveConnectionCall(request)
