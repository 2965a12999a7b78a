import { formatDate } from '~/platform/time'
import type { Extension, Listing } from '../scan/payload'
import { addDays } from './days'
import {
  failIf,
  failWith,
  NotChecked,
  REASONS,
  type Facts,
  type Rule,
  type RuleResult,
} from './rule'
import { supportEnd, type Product } from './support-dates'
import { isOlder, isVersion } from './versions'
import { nameOf, unreadableVersion, withVersion } from './wording'

const PRODUCT_NAMES = { php: 'PHP', mysql: 'MySQL', mariadb: 'MariaDB' }
const NOTICE_DAYS = 180
const ABANDONED_DAYS = 730

function installed(facts: Facts, type: Extension['type']) {
  return facts.read('extensions').items.filter((extension) => extension.type === type)
}

function listingOf(listings: Listing[], { type, slug }: Extension) {
  return listings.find((listing) => listing.type === type && listing.slug === slug)
}

const noAnswerAbout = (extension: Extension) =>
  `wordpress.org gave no answer about ${nameOf(extension)}.`

function evaluateUpdates(facts: Facts, type: Extension['type']): RuleResult {
  const online = facts.has('listings')
  const listings = online ? facts.read('listings').items : []
  const evidence: string[] = []
  const gaps: string[] = []
  for (const extension of installed(facts, type)) {
    const listing = listingOf(listings, extension)
    const latest = listing?.latest ?? extension.offered
    if (!isVersion(extension.version)) {
      gaps.push(unreadableVersion(nameOf(extension), extension.version))
    } else if (latest && isOlder(extension.version, latest)) {
      evidence.push(`${withVersion(extension)}; the latest is ${latest}`)
    } else if (listing?.state === 'unreachable') {
      gaps.push(noAnswerAbout(extension))
    } else if (online && !isVersion(latest ?? '')) {
      gaps.push(`wordpress.org lists no current version of ${nameOf(extension)}.`)
    }
  }
  // Offline, WordPress lists no updates, which is not the same as there being none.
  if (!online && evidence.length === 0) facts.read('listings')
  return { ...failWith(evidence), gaps: online ? gaps : [REASONS.wordpress_org_unreachable] }
}

function evaluateListings(
  facts: Facts,
  problemOf: (listing: Listing) => string | false,
): RuleResult {
  const listings = facts.read('listings').items
  const evidence: string[] = []
  const gaps: string[] = []
  for (const extension of facts.read('extensions').items) {
    const listing = listingOf(listings, extension)
    const problem = listing && problemOf(listing)
    if (problem) evidence.push(`${nameOf(extension)} ${problem}`)
    if (listing?.state === 'unreachable') gaps.push(noAnswerAbout(extension))
  }
  return { ...failWith(evidence), gaps }
}

function evaluateSupport(product: Product, version: string, today: string): RuleResult {
  const name = `${PRODUCT_NAMES[product]} ${version}`
  const end = supportEnd(product, version)
  if (end === null) throw new NotChecked(`We have no end-of-support date for ${name}.`)
  if (end === 'ended') return failWith([`${name} is past the end of its support`])
  if (end < today) return failWith([`Support for ${name} ended on ${formatDate(end)}`])
  return failIf(
    end < addDays(today, NOTICE_DAYS),
    `Support for ${name} ends on ${formatDate(end)}`,
    {
      severity: 'medium',
      title: `${PRODUCT_NAMES[product]} is close to the end of its support`,
    },
  )
}

export const updateRules: Rule[] = [
  {
    id: 'core-version',
    expects: 'WordPress is the latest release',
    severity: 'medium',
    title: 'WordPress is behind the latest release',
    why: 'Only the latest release is sure to get fixes, and each security release shows attackers what the one before it lacks.',
    fix: 'Take a backup, then update WordPress from Dashboard > Updates.',
    evaluate(facts) {
      const { status, latest } = facts.read('core_release')
      const { wordpress } = facts.read('environment')
      if (status === 'unknown') {
        throw new NotChecked(`wordpress.org does not list WordPress ${wordpress} as a release.`)
      }
      const urgent = { severity: 'critical', title: 'WordPress is missing security fixes' } as const
      const evidence = `WordPress ${wordpress}; the latest is ${latest}`
      return failIf(status !== 'latest', evidence, status === 'insecure' ? urgent : {})
    },
  },
  {
    id: 'plugin-versions',
    expects: 'Plugins are up to date',
    severity: 'high',
    title: 'Plugins are out of date',
    why: 'Most WordPress vulnerabilities are in plugins, and many are fixed without an announcement.',
    fix: 'Try the updates on a staging copy, then apply them from the Plugins screen.',
    evaluate: (facts) => evaluateUpdates(facts, 'plugin'),
  },
  {
    id: 'theme-versions',
    expects: 'Themes are up to date',
    severity: 'medium',
    title: 'Themes are out of date',
    why: 'A theme runs PHP with the same rights as a plugin.',
    fix: 'Move any edits of your own into a child theme, then update from Appearance > Themes.',
    evaluate: (facts) => evaluateUpdates(facts, 'theme'),
  },
  {
    id: 'php-support',
    expects: 'PHP still gets security fixes',
    severity: 'high',
    title: 'PHP no longer gets security fixes',
    why: 'Once support ends, the PHP project leaves new flaws unfixed.',
    fix: 'Test the site on a newer PHP and switch to it, or get your host’s word that it backports fixes.',
    evaluate: (facts) => evaluateSupport('php', facts.read('environment').php, facts.today),
  },
  {
    id: 'database-support',
    expects: 'The database server still gets security fixes',
    severity: 'medium',
    title: 'The database server no longer gets security fixes',
    why: 'It holds every account and all of your content.',
    fix: 'Ask your host to move the site to a current long-term release.',
    evaluate(facts) {
      const { database, database_version } = facts.read('environment')
      return evaluateSupport(database, database_version, facts.today)
    },
  },
  {
    id: 'closed-extensions',
    expects: 'No plugin or theme has been withdrawn from wordpress.org',
    severity: 'high',
    title: 'Software withdrawn from wordpress.org is installed',
    why: 'A closed plugin gets no updates, yet looks current in the dashboard. An unfixed flaw is a common reason for closing one.',
    fix: 'Replace it with a maintained alternative, and delete it.',
    evaluate: (facts) => evaluateListings(facts, ({ state }) => state === 'closed' && 'is closed'),
  },
  {
    id: 'abandoned-extensions',
    expects: 'Listed plugins and themes had a release in the last two years',
    severity: 'medium',
    title: 'Some software looks abandoned',
    why: 'If a flaw is found, there may be nobody left to fix it.',
    fix: 'Plan a replacement, or confirm with the author that it is still maintained.',
    evaluate: (facts) =>
      evaluateListings(
        facts,
        ({ updated_on: day }) =>
          day !== null &&
          day < addDays(facts.today, -ABANDONED_DAYS) &&
          `was last updated on ${formatDate(day)}`,
      ),
  },
  {
    id: 'inactive-plugins',
    expects: 'Every installed plugin is in use',
    severity: 'low',
    title: 'Unused plugins are still installed',
    why: 'An inactive plugin’s files can still be requested and attacked.',
    fix: 'Delete the plugins that you do not use.',
    evaluate: (facts) =>
      failWith(installed(facts, 'plugin').flatMap((it) => (it.active ? [] : withVersion(it)))),
  },
  {
    id: 'inactive-themes',
    expects: 'At most one spare theme is installed',
    severity: 'low',
    title: 'Unused themes are still installed',
    why: 'Each is more code to keep updated, and a place to hide a backdoor.',
    fix: 'Keep one default theme as a fallback, and delete the others.',
    evaluate(facts) {
      const spare = installed(facts, 'theme').filter((theme) => !theme.active)
      return failWith(spare.length > 1 ? spare.map(withVersion) : [])
    },
  },
  {
    id: 'core-auto-updates',
    expects: 'WordPress installs its own security releases',
    severity: 'medium',
    title: 'Automatic security updates are off',
    why: 'Attacks can follow a security release within hours.',
    fix: 'Allow minor updates in wp-config.php, unless a deployment process applies them within a day.',
    evaluate: (facts) =>
      failIf(!facts.read('settings').core_auto_updates, 'A constant or a filter turns them off'),
  },
  {
    id: 'plugin-auto-updates',
    expects: 'Active plugins update automatically',
    severity: 'low',
    title: 'Plugins wait for someone to update them',
    why: 'A fix protects the site only from the day it is installed.',
    fix: 'Enable auto-updates on the Plugins screen, or give someone the job of a weekly update.',
    evaluate: (facts) =>
      failWith(
        installed(facts, 'plugin')
          .filter((plugin) => plugin.active && !plugin.auto_update)
          .map(nameOf),
      ),
  },
]
