import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { rename } from '~/features/team/change-team.server'
import { inviteForm, renameForm } from '~/features/team/forms'
import { invite } from '~/features/team/invite.server'
import { loadTeam } from '~/features/team/load-team.server'
import { TEAM_PATH } from '~/features/team/paths'
import { TeamPage } from '~/features/team/team-page'
import { handleForm } from '~/platform/forms/handle-form.server'
import { readFormData } from '~/platform/http/body.server'
import { infoNotice, successNotice } from '~/platform/http/notice'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Your Team')

const invitationHeld = infoNotice(
  'Invitation saved',
  'Its email has not gone out: it waits for our staff. You can also invite them again in an hour.',
)

export const loader = async ({ request }: LoaderFunctionArgs) =>
  loadTeam(await requireUser(request))

export async function action({ request }: ActionFunctionArgs) {
  const { id } = await requireUser(request, TEAM_PATH)
  const fields = await readFormData(request)
  const done = (title: string) => redirectWithNotice(TEAM_PATH, successNotice(title))
  return fields.has('name')
    ? handleForm(request, renameForm, ({ name }) => rename(id, name).then(() => done('Name saved')))
    : handleForm(request, inviteForm, async ({ email }, sender) => {
        const { isHeld } = await invite(id, email, sender)
        return isHeld ? redirectWithNotice(TEAM_PATH, invitationHeld) : done('Invitation sent')
      })
}

export default withLoaderData<typeof loader>(TeamPage)
