import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { SITES_PATH } from '~/features/care/paths'

export const SITES_CRUMBS = [ACCOUNT_CRUMB, { label: 'Sites', href: SITES_PATH }]
