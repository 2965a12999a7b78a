import { withDetails } from '~/features/leads/details'
import {
  managedBy,
  recordsManagedBy,
  sitesOf,
  type Actor,
} from '~/features/organizations/access.server'
import type { Prisma } from '~/platform/db/generated/client'

// Every column and relation of a lead, an account, an organization and a site is listed, as exported
// or withheld. So a new table does not compile until someone decides, and a new secret cannot get
// out by default.
type Every<Select> = Required<Omit<Select, '_count'>>

const orderBy = { createdAt: 'asc' } as const

const links = { leadId: true, organizationId: true } as const

/** Billing is an organization's, so only its owners get it. */
export function billingFields(actor: Actor) {
  const where = recordsManagedBy(actor)
  return {
    // A checkout's URL opens Polar's page for it, with no sign-in.
    checkouts: { where, omit: { ...links, url: true }, orderBy },
    subscriptions: { where, omit: links, orderBy },
  } as const
}

export const organizationFields = (actor: Actor) =>
  ({
    name: true,
    createdAt: true,
    hadTrial: Boolean(managedBy(actor)),
    ...billingFields(actor),
    invoiceRequest: Boolean(managedBy(actor)) && { omit: links },

    // These have their own sections, when they would go with the organization.
    sites: false,
    summaries: false,
    // Other people.
    members: false,
    invitations: false,
    id: false,
  }) satisfies Every<Prisma.OrganizationSelect>

export const siteFields = {
  id: true,
  url: true,
  createdAt: true,
  careSince: true,
  movingTo: true,
  leadId: true,
  connection: { omit: { siteId: true, secretHash: true } },
  softwareList: { select: { scannedAt: true, content: true } },

  // These are read a page at a time.
  reports: false,
  scans: false,
  findings: false,
  // These have their own sections.
  organization: false,
  organizationId: false,
  lead: false,
  enquiries: false,
  // Secrets and internal state.
  tokens: false,
  hasOwnCode: false,
} as const satisfies Every<Prisma.SiteSelect>

export const leadFields = (actor: Actor) =>
  ({
    id: true,
    kind: true,
    email: true,
    name: true,
    company: true,
    website: true,
    flagged: true,
    staffStatus: true,
    createdAt: true,
    paidAt: true,
    trialEndsAt: true,
    nextStepOn: true,
    utmSource: true,
    utmMedium: true,
    utmCampaign: true,
    utmTerm: true,
    utmContent: true,
    landingPath: true,
    referrerHost: true,
    ...withDetails,
    ...billingFields(actor),
    events: { select: { type: true, text: true, createdAt: true }, orderBy },
    // Their reports are read one by one, and not if the site is another organization's.
    sites: { where: { OR: [{ organizationId: null }, sitesOf(actor)] }, select: { id: true } },
    reports: false,

    // These have their own sections.
    user: false,
    userId: false,
    person: false,
    personId: false,
    mail: false,
    invoiceRequests: false,
    // Secrets, and what is only derived from the fields above.
    tokens: false,
    fingerprint: false,
    claimedByEmail: false,
    searchable: false,
    words: false,
  }) satisfies Every<Prisma.LeadSelect>

export const accountFields = {
  email: true,
  name: true,
  createdAt: true,
  emailConfirmedAt: true,
  totpEnabledAt: true,
  isStaff: true,
  role: true,
  wantsAlerts: true,
  // What they wrote. The finding itself is their organization's, which they may have left.
  expectedFindings: {
    select: { expectedAt: true, expectedReason: true },
    orderBy: { expectedAt: 'asc' },
  },
  earlierEmails: { select: { email: true, heldUntil: true }, orderBy: { heldUntil: 'asc' } },
  // Whom they invited is the other person's data.
  invitations: { select: { createdAt: true, expiresAt: true }, orderBy },
  sessions: { select: { device: true, createdAt: true, lastSeenAt: true }, orderBy },

  // These have their own sections.
  leads: false,
  leadsAbout: false,
  mail: false,
  organization: false,
  // Secrets and internal state.
  id: false,
  organizationId: false,
  passwordHash: false,
  totpSeed: false,
  totpLastStep: false,
  recoveryCodes: false,
  tokens: false,
} as const satisfies Every<Prisma.UserSelect>

export const mailFields = {
  id: true,
  kind: true,
  recipient: true,
  subject: true,
  status: true,
  lastError: true,
  createdAt: true,
  sentAt: true,
} as const

type ModelsIn<Relations> = {
  [Name in keyof Relations]: NonNullable<Relations[Name]> extends
    { name: infer One } | { name: infer One }[]
    ? One
    : never
}[keyof Relations]

/** The tables that are related to none of those four, and so need a query of their own. */
export type StandaloneModel = Exclude<
  Prisma.ModelName,
  | ModelsIn<Prisma.$LeadPayload['objects']>
  | ModelsIn<Prisma.$UserPayload['objects']>
  | ModelsIn<Prisma.$OrganizationPayload['objects']>
  | ModelsIn<Prisma.$SitePayload['objects']>
>
