import {
  json,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type SerializeFrom,
} from '@remix-run/node'
import { undoOptOutForm, OptOutPage } from '~/features/leads/opt-out/opt-out-page'
import {
  readOptOutLink,
  undoOptOut,
  withdrawConsent,
} from '~/features/leads/opt-out/opt-out.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { readFormData } from '~/platform/http/body.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { readableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydratedWhen } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydratedWhen<SerializeFrom<typeof loader>>(
  ({ link }) => link?.isOptedIn === false,
)

export const meta = privateMeta('Advice by Email')

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const link = await readOptOutLink(token)
  const shown = link && { email: readableEmail(link.email), isOptedIn: link.isOptedIn }
  return json({ link: shown }, link ? 200 : 404)
}

export async function action({ request, params: { token = '' } }: ActionFunctionArgs) {
  const link = await readOptOutLink(token)
  const path = `/opt-out/${encodeURIComponent(token)}`
  if (!link) return seeOther(path)
  // Any other post opts out, whatever its body.
  const fields = await readFormData(request).catch(() => null)
  if (fields?.get('change') !== 'undo') {
    await withdrawConsent(link.email, link.email)
    return seeOther(path)
  }
  return handleForm(request, undoOptOutForm, async () => {
    await undoOptOut(link)
    return redirectWithNotice(
      path,
      successNotice('Opt-out undone', 'You will get our advice again.'),
    )
  })
}

export default withLoaderData<typeof loader>(OptOutPage)
