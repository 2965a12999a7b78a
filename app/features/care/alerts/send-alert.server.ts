import { REPORT } from '~/features/organizations/site-tokens.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Lead, Prisma, Site } from '~/platform/db/generated/client'
import { mailAllowance, unlessFlagged } from '~/platform/mail/budget.server'
import type { MailBlock, Message } from '~/platform/mail/message'
import { OWNER, queueMail } from '~/platform/mail/outbox.server'
import { readableUrl } from '~/platform/readable-host.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { withCare, type CareSite } from '../coverage'
import { sitePath, SITES_PATH, STAFF_SITES_PATH, staffSitePath } from '../paths'
import { envelopeFor, reportButton } from '../reports/mail-report.server'
import { reportRecipient } from '../reports/recipient.server'
import { nameOf } from '../site-url'
import type { Alert } from './alerts'

/** Those who have just been mailed the same news in another way: emails, or `OWNER`. */
type Told = string[]

/** An owner cannot turn alerts off, so that someone always gets them. */
export const alertedMembers = (tx: Transaction, organizationId: string) =>
  tx.user.findMany({
    where: { organizationId, OR: [{ role: 'owner' }, { wantsAlerts: true }] },
    select: { email: true },
    orderBy: { createdAt: 'asc' },
  })

/** The sites that share one alert with this one: its organization's, or itself alone. */
export const sitesBeside = (
  tx: Transaction,
  { id, organizationId }: Pick<Site, 'id' | 'organizationId'>,
  where: Prisma.SiteWhereInput,
) =>
  tx.site.findMany({
    where: { ...(organizationId ? { organizationId } : { id }), ...where },
    include: withCare,
    orderBy: { id: 'asc' },
  })

function messageOf(alert: Alert, spell: (name: string) => string, ending: MailBlock[]): Message {
  const [only, other] = alert.sites
  const where =
    only && !other ? spell(new URL(only.site.url).host) : plural(alert.sites.length, 'site')
  const title = alert.title(where)
  const facts = alert.sites.map(({ site, news }): [string, string] => [spell(nameOf(site)), news])
  return {
    kind: alert.kind,
    subject: title,
    heading: title,
    blocks: [{ facts }, alert.advice, ...ending],
  }
}

function trialMessageOf({ kind, plainly }: Alert, ending: MailBlock[] = []): Message {
  return { kind, subject: 'News from your free trial', blocks: [plainly, ...ending] }
}

const allowanceFor = ({ id, lead }: CareSite) =>
  mailAllowance({ ip: `site ${id}`, flagged: lead?.flagged ?? false })

const hasOnePage = ({ sites, isDeleted }: Alert) => sites.length === 1 && !isDeleted

async function tellMembers(tx: Transaction, alert: Alert, site: CareSite, told: Told) {
  const isOne = hasOnePage(alert)
  const message = messageOf(alert, readableUrl, [
    {
      button: isOne ? 'Open the site’s page' : 'Open your sites',
      url: absoluteUrl(isOne ? sitePath(site.id) : SITES_PATH),
    },
    `Owners get every alert. Other members can turn them off at ${absoluteUrl(SITES_PATH)}`,
  ])
  const clearance = unlessFlagged(!site.careSince && Boolean(site.lead?.flagged))
  for (const { email } of await alertedMembers(tx, site.organizationId ?? '')) {
    if (!told.includes(email)) await queueMail(tx, message, { to: email, ...clearance })
  }
}

/** Anyone can start a trial in another's name, so this has a budget and names no site. */
async function tellContact(tx: Transaction, alert: Alert, site: CareSite, lead: Lead) {
  const { reportId } = alert
  const message = {
    ...trialMessageOf(alert, [
      ...(reportId ? [await reportButton(tx, lead, { id: reportId, site })] : []),
      `With an account for this email address, you can see how the site stands at any time: ${absoluteUrl('/auth/sign-up')}`,
    ]),
    linkLifetime: reportId ? REPORT.lifetime : undefined,
  }
  const to = await reportRecipient(tx, lead)
  const envelope = await envelopeFor(tx, lead, to, allowanceFor(site), 'trialAlerts')
  await queueMail(tx, message, { ...envelope, leadId: lead.id })
}

/** Hosts stay in punycode here, which cannot mimic another. */
function tellOwner(tx: Transaction, alert: Alert, site: CareSite) {
  const path = hasOnePage(alert) ? staffSitePath(site.id) : STAFF_SITES_PATH
  const message = messageOf(alert, String, [
    { facts: [['Customer', site.organization?.name ?? 'Someone with no account']] },
    { button: 'Open in the back office', url: absoluteUrl(path) },
  ])
  const kind = `owner-${alert.kind}`
  const toOwner = { to: OWNER, organizationId: site.organizationId }
  if (alert.sites.some((one) => one.site.careSince)) {
    return queueMail(tx, { ...message, kind }, toOwner)
  }
  // A stranger can cause these, so they may end in a digest, which counts them by subject.
  const subject = alert.title('a site with no plan')
  const envelope = { ...toOwner, leadId: site.lead?.id, ...allowanceFor(site).toOwner() }
  return queueMail(tx, { ...message, kind, subject }, envelope)
}

/** Call it in the transaction that records the news, so that a crash neither loses nor repeats it. */
export async function sendAlert(tx: Transaction, alert: Alert, told: Told = []) {
  const site = alert.sites[0]?.site
  if (!site) return
  if (site.organizationId) await tellMembers(tx, alert, site, told)
  else if (site.lead && told.every((one) => one === OWNER))
    await tellContact(tx, alert, site, site.lead)
  if (!told.includes(OWNER)) await tellOwner(tx, alert, site)
}

/** For a site or a person that the database may not have, as after a restore. Returns the mail's id. */
export function mailAlertTo(tx: Transaction, alert: Alert, to: string) {
  const button = { button: 'Open your sites', url: absoluteUrl(SITES_PATH) }
  const message = alert.sites.every(({ site }) => site.organizationId)
    ? messageOf(alert, readableUrl, [button])
    : trialMessageOf(alert)
  return queueMail(tx, message, { to })
}
