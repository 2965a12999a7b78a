import type { LeadKind } from '~/platform/db/generated/client'
import { audit } from './audit'
import { callback } from './callback'
import type { DetailsTable } from './description'
import { enquiry } from './enquiry'
import { phone } from './phone'
import { plan } from './plan-request'
import { enterprise, trial } from './prospect'

/**
 * The description of each kind of lead. The owner's mail, the back office, the CSV, the account
 * page, the personal-data export and the privacy page all read it, and name no kind themselves.
 */
export const leadKinds = {
  audit,
  trial,
  enterprise,
  plan,
  callback,
  enquiry,
  phone,
} satisfies Record<LeadKind, { table: DetailsTable }>

export const kinds = Object.keys(leadKinds) as LeadKind[]

export type TableOf<Kind extends LeadKind> = (typeof leadKinds)[Kind]['table']
