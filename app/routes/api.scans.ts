import type { ActionFunctionArgs } from '@remix-run/node'
import { methodNotAllowed } from '~/features/care/scans/answer.server'
import { receiveScan } from '~/features/care/scans/receive-scan.server'

export const loader = () => methodNotAllowed()

export const action = ({ request }: ActionFunctionArgs) => receiveScan(request)
