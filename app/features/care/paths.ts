import { ACCOUNT_CRUMB } from '~/features/accounts/paths'

/** The plugin with no pairing code in it. */
export const PLUGIN_PATH = '/downloads/audit-plugin.zip'

export const SITES_PATH = '/account/sites'
export const STAFF_SITES_PATH = '/admin/sites'

export const sitePath = (id: string) => `${SITES_PATH}/${id}`
export const staffSitePath = (id: string) => `${STAFF_SITES_PATH}/${id}`

export const SITES_CRUMBS = [ACCOUNT_CRUMB, { label: 'Sites', href: SITES_PATH }]

export const SUMMARIES_PATH = '/account/summaries'

export const staffSummariesPath = (organizationId: string) =>
  `/admin/customers/${encodeURIComponent(organizationId)}/summaries`
