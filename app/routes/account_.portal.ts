import type { ActionFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { openPortal } from '~/features/billing/manage/portal.server'
import { readFormData } from '~/platform/http/body.server'
import { seeOther } from '~/platform/http/redirect.server'

export const loader = () => seeOther('/account')

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request, '/account')
  return openPortal(user, String((await readFormData(request)).get('subscription')))
}
