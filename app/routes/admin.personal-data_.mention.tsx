import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { mentionForm } from '~/features/admin/privacy/forms'
import { MentionPage } from '~/features/admin/privacy/mention-page'
import {
  editMention,
  loadMention,
  returnParam,
  TEXT_IS_GONE,
  textParam,
} from '~/features/admin/privacy/mentions.server'
import { emptyWriteAheadLog } from '~/platform/db/write-ahead-log.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Edit a Mention')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  const [mention, back] = [await loadMention(textParam(request)), returnParam(request)]
  if (!mention) throw await redirectWithNotice(back, TEXT_IS_GONE)
  return json({ ...mention, back })
}

export async function action({ request }: ActionFunctionArgs) {
  const staff = await keepFormIfSignedOut(request, requireStaff(request), mentionForm)
  const ref = textParam(request)
  return handleForm(request, mentionForm, async (answers) => {
    await editMention(ref, answers, staff.email)
    await emptyWriteAheadLog()
    requestLog(request).info({ staffId: staff.id, ...ref }, 'A mention was edited')
    return redirectWithNotice(returnParam(request), successNotice('Text saved'))
  })
}

export default withLoaderData<typeof loader>(MentionPage)
