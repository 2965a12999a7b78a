import { IndustriesPage } from '~/features/marketing/industries/industries-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'WordPress Security for Regulated Industries',
  description:
    'How we secure and document WordPress sites in manufacturing, energy, government, financial services, law and healthcare.',
})

export default IndustriesPage
