import { loadPractices } from '~/features/trust/practices/load-practices.server'
import { PrivacyPage } from '~/features/trust/privacy/privacy-page'
import { pageMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = pageMeta({
  title: 'Privacy Policy',
  description:
    'What this site and its audit plugin store and send, who else receives it, how long it is kept and how to have it erased.',
})

export const loader = loadPractices

export default withLoaderData<typeof loader>(PrivacyPage)
