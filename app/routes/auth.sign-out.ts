import type { ActionFunctionArgs } from '@remix-run/node'
import { signOut } from '~/features/accounts/session.server'
import { seeOther } from '~/platform/http/redirect.server'

export const loader = () => seeOther('/account')

export const action = ({ request }: ActionFunctionArgs) => signOut(request)
