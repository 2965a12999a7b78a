import type { ActionFunctionArgs } from '@remix-run/node'
import { methodNotAllowed, receiveScan } from '~/features/audit/intake/receive-scan.server'

export const loader = () => methodNotAllowed()

export const action = ({ request }: ActionFunctionArgs) => receiveScan(request)
