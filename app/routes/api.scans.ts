import type { ActionFunctionArgs } from '@remix-run/node'
import { methodNotAllowed } from '~/features/intake/answer.server'
import { receiveScan } from '~/features/intake/receive-scan.server'

export const loader = () => methodNotAllowed()

export const action = ({ request }: ActionFunctionArgs) => receiveScan(request)
