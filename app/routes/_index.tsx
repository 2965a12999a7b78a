import { HomePage } from '~/features/home/home-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'WordPress Cybersecurity, Compliance & Accessibility',
  description:
    'Managed WordPress security, maintenance and accessibility care for enterprises and regulated organizations. Start with a free audit.',
})

export default HomePage
