export const SUMMARIES_PATH = '/account/summaries'

export const staffSummariesPath = (organizationId: string) =>
  `/admin/customers/${encodeURIComponent(organizationId)}/summaries`
