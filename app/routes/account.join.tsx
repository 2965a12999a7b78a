import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { currentUser, requireUser } from '~/features/accounts/session.server'
import { JoinPage, joinTitle } from '~/features/team/join-page'
import { acceptInvitation, declineInvitation, loadInvitations } from '~/features/team/join.server'
import { JOIN_PATH } from '~/features/team/paths'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta<typeof loader>((page) => joinTitle(page))

export async function loader({ request }: LoaderFunctionArgs) {
  const token = searchParam(request, 'token')
  return loadInvitations(token, await (token ? currentUser(request) : requireUser(request)))
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request, JOIN_PATH)
  const fields = await readFormData(request)
  const id = String(fields.get('invitation'))
  const notice = fields.has('decline')
    ? await declineInvitation(user, id)
    : await acceptInvitation(user.id, id, String(fields.get('join')))
  return redirectWithNotice('/account', notice)
}

export default withLoaderData<typeof loader>(JoinPage)
