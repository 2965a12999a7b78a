import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { personalDataDownload } from '~/features/personal-data/export.server'
import { accountSubject } from '~/features/personal-data/subject.server'

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request, '/account')
  return personalDataDownload(await accountSubject(user.id), 'self')
}
