// An alert names the site and says how urgent it is. The weaknesses stay behind its link.
import type { Finding } from '~/features/audit/report/report'
import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import type { CareSite, Gap } from '../coverage'
import { countUrgent, isUrgent, urgentParts } from '../findings/ledger'
import type { Changes } from '../findings/update-ledger.server'
import { SUSPENSION_DAYS } from '../scan-schedule'
import { nameOf } from '../site-url'

export interface Alert {
  kind: string
  /** `where` is a host, or a count of sites. */
  title(where: string): string
  /** All of one organization, or else one lead's site. */
  sites: { site: CareSite; news: string }[]
  advice: string
  /** For an email that nobody has confirmed: nothing in it comes from the site. */
  plainly: string
  /** The report that shows the news, for someone with no account to see it in. */
  reportId?: string
  /** The site has no page left to link to. */
  isDeleted?: boolean
}

const tally = (findings: Finding[]) => urgentParts(countUrgent(findings)).join(', ') || 'not urgent'

const flagged = (findings: Finding[], title: string) =>
  findings.some(isUrgent) ? `Urgent: ${title}` : title.charAt(0).toUpperCase() + title.slice(1)

function deadlineFor(findings: Finding[]) {
  if (findings.some(({ severity }) => severity === 'critical')) {
    return 'This is urgent: it needs action within a day.'
  }
  return findings.some(isUrgent)
    ? 'This is urgent: it needs action this week.'
    : 'This is not urgent, and fits into the coming month.'
}

/** Null if a scan changed nothing that people are told of. */
export function scanAlert(site: CareSite, { opened, fixed }: Changes, reportId: string) {
  const fixes = `${plural(fixed.length, 'finding is', 'findings are')} fixed.`
  const common = { reportId, plainly: 'A scan of your site found that something has changed.' }
  if (opened.length > 0) {
    const found = `${plural(opened.length, 'finding is', 'findings are')} new or worse (${tally(opened)}).`
    return {
      ...common,
      kind: 'care-findings',
      title: (where) => flagged(opened, `new findings on ${where}`),
      sites: [{ site, news: fixed.length > 0 ? `${found} ${fixes}` : found }],
      advice: deadlineFor(opened),
    } satisfies Alert
  }
  if (fixed.length === 0) return null
  return {
    ...common,
    kind: 'care-fixed',
    title: (where) => `Fixed on ${where}`,
    sites: [{ site, news: fixes }],
    advice: 'The latest scan has confirmed it. This needs no action.',
  } satisfies Alert
}

export const firstScanAlert = (site: CareSite, findings: Finding[], reportId: string): Alert => ({
  kind: 'care-first-report',
  title: (where) => flagged(findings, `the first report on ${where}`),
  sites: [{ site, news: `${plural(findings.length, 'finding')} (${tally(findings)}).` }],
  advice: findings.length > 0 ? deadlineFor(findings) : 'This needs no action.',
  plainly: 'The first scan of your site is in.',
  reportId,
})

export function flawAlert(affected: { site: CareSite; opened: Finding[] }[]): Alert {
  const all = affected.flatMap(({ opened }) => opened)
  return {
    kind: 'care-flaw',
    title: (where) => flagged(all, `a newly disclosed flaw affects ${where}`),
    sites: affected.map(({ site, opened }) => ({
      site,
      news: `${plural(opened.length, 'piece of installed software is', 'pieces of installed software are')} affected (${tally(opened)}).`,
    })),
    advice: deadlineFor(all),
    plainly: 'A newly disclosed flaw affects software on your site.',
  }
}

export const silenceAlert = (sites: CareSite[]): Alert => ({
  kind: 'care-silent',
  title: (where) => `No word from ${where}`,
  sites: sites.map((site) => ({
    site,
    news: site.connection?.lastScanAt
      ? `Its last scan arrived on ${formatDate(site.connection.lastScanAt)}.`
      : 'No scan has arrived since it was connected.',
  })),
  advice:
    'New faults go unnoticed until scans resume, so look into it this week. The site may be down, the plugin deactivated, or WP-Cron not running. The plugin’s screen in wp-admin says which of the last two it is.',
  plainly: 'The plugin on your site has gone silent. Its screen in wp-admin may say why.',
})

const GAPS: Record<Gap, string> = {
  over_limit: 'The plan has reached its site limit.',
  not_on_plan: 'It has not been added to the plan.',
  trial_ended: 'Its free trial has ended.',
  plan_ended: 'The plan has ended or is paused.',
  no_plan: 'No plan covers it.',
}

export const suspensionAlert = (sites: { site: CareSite; gap: Gap }[]): Alert => ({
  kind: 'care-suspended',
  title: (where) => `Scheduled scans have stopped for ${where}`,
  sites: sites.map(({ site, gap }) => ({ site, news: GAPS[gap] })),
  advice: `This is not urgent, and the reports stay. If a plan covers a site again within ${SUSPENSION_DAYS} days, its scans resume by themselves.`,
  plainly: 'Your free trial has ended, and with it the daily scans of your site.',
})

export const disconnectionAlert = (site: CareSite): Alert => ({
  kind: 'care-disconnected',
  title: (where) => `${where} was disconnected`,
  sites: [{ site, news: 'An administrator disconnected or deleted the plugin in wp-admin.' }],
  advice: 'It gets no more scans or alerts. If nobody on your team did this, treat it as urgent.',
  plainly: 'The plugin on your site was disconnected, and scans no more.',
})

const ENDINGS = {
  disconnect: 'disconnected it.',
  remove: 'removed it from the plan, which disconnected it.',
  delete: 'deleted it, with its history.',
}

export type Ending = keyof typeof ENDINGS

/** For a connection that `who` ended on the site's page. */
export const endedHereAlert = (site: CareSite, who: string, ending: Ending): Alert => ({
  ...disconnectionAlert(site),
  sites: [{ site, news: `${who} ${ENDINGS[ending]}` }],
  advice: 'It gets no more scans or alerts. If your team did not expect this, treat it as urgent.',
  isDeleted: ending === 'delete',
})

export const lostConnectionAlert = (site: CareSite): Alert => ({
  ...disconnectionAlert(site),
  sites: [{ site, news: 'A scan came with a newer pairing code, which ended its connection.' }],
  advice: 'It gets no scheduled scans until an administrator connects it again, in wp-admin.',
})

export const restoreAlert = (site: CareSite): Alert => ({
  kind: 'care-connection-lost',
  title: (where) => `Connect ${where} again`,
  sites: [
    {
      site,
      news: 'We had to restore our own records from a backup, which was taken before this site was connected.',
    },
  ],
  advice:
    'Nothing is wrong with the site, but it gets no scans or alerts until you connect it again, with a new pairing code. If the site is missing from your account, add it first. If your account or plan is missing too, write to us. We are sorry for the trouble.',
  plainly:
    'We had to restore our own records from a backup, and lost the connection to your site. Connect it again in wp-admin or, if its code is refused, ask for the trial again. We are sorry for the trouble.',
})

export const moveAlert = (site: CareSite, url: string): Alert => ({
  kind: 'care-move',
  title: (where) => `Has ${where} moved?`,
  sites: [{ site, news: `Its plugin has called from ${nameOf({ url })}.` }],
  advice:
    'We take no scan from the new address until someone confirms the move, so answer this week. If it is a staging copy, refuse it.',
  plainly:
    'Your site’s plugin has called from another address. If the site has moved, confirm that in your account.',
})
