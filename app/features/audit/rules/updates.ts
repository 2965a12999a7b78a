import { addDays, formatDate } from '~/platform/time'
import type { Extension } from '../scan/payload'
import { installed, type Entry } from './inventory'
import { failIf, failWith, NotChecked, type Facts, type Rule, type RuleResult } from './rule'
import { supportEnd, type Product } from './support-dates'
import { softwareTarget } from './targets'
import { isOlder, isVersion } from './versions'
import { nameOf, unreadableVersion, withVersion } from './wording'

const PRODUCT_NAMES = { php: 'PHP', mysql: 'MySQL', mariadb: 'MariaDB' }
const NOTICE_DAYS = 180
const ABANDONED_DAYS = 730

type Verdict = { fault: string } | { gap: string } | null

/** One finding for all the software at fault, and a gap for each that cannot be judged. */
function judgeEach(software: Entry[], judge: (entry: Entry) => Verdict): RuleResult {
  const verdicts = software.map((entry) => ({ target: softwareTarget(entry), ...judge(entry) }))
  const atFault = verdicts.filter((it) => 'fault' in it)
  const unjudged = verdicts.filter((it) => 'gap' in it)
  const evidence = atFault.map(({ fault }) => fault)
  return {
    ...failWith(evidence, { targets: atFault.map(({ target }) => target) }),
    gaps: [...new Set(unjudged.map(({ gap }) => gap))],
    unseen: unjudged.map(({ target }) => target),
  }
}

const noAnswerAbout = ({ name }: Entry) => ({ gap: `wordpress.org gave no answer about ${name}.` })

/** Never sends a site to a release that the feed has a record about. */
function behindLatest(entry: Entry): Verdict {
  const { name, latest, latestIsVulnerable, safe } = entry
  if (latestIsVulnerable === 'no')
    return { fault: `${withVersion(entry)}; the latest is ${latest}` }
  if (latestIsVulnerable === 'maybe') return { fault: `${withVersion(entry)}; a newer one is out` }
  if (safe) return { fault: `${withVersion(entry)}; the newest with no known flaw is ${safe}` }
  return {
    gap: `The latest release of ${name} has a known flaw, so we name no version to move to.`,
  }
}

function evaluateUpdates(facts: Facts, type: Extension['type']): RuleResult {
  const result = judgeEach(installed(facts, type), (entry) => {
    const { name, version, latest, listing } = entry
    if (!isVersion(version)) return { gap: unreadableVersion(name, version) }
    if (latest && isOlder(version, latest)) return behindLatest(entry)
    if (!facts.has('listings')) return { gap: facts.reasonFor('listings') }
    if (listing?.state === 'unreachable') return noAnswerAbout(entry)
    if (latest) return null
    return listing?.latest && isVersion(listing.latest)
      ? { gap: `${name} is newer than its listing on wordpress.org, so it may be a paid edition.` }
      : { gap: `wordpress.org lists no current version of ${name}.` }
  })
  // Offline, WordPress lists no updates, which is not the same as there being none.
  if (result.failures.length === 0) facts.read('listings')
  return result
}

function evaluateListings(facts: Facts, judge: (entry: Entry) => Verdict) {
  facts.read('listings')
  return judgeEach([...installed(facts, 'plugin'), ...installed(facts, 'theme')], (entry) =>
    entry.listing?.state === 'unreachable' ? noAnswerAbout(entry) : judge(entry),
  )
}

function judgeClosed({ type, name, listing, updatedBy }: Entry): Verdict {
  if (listing?.state === 'closed') return { fault: `${name} is closed` }
  if (type !== 'theme' || listing?.state !== 'unlisted' || updatedBy) return null
  return {
    gap: `wordpress.org does not list the theme ${name}, and does not say whether it was withdrawn or never there.`,
  }
}

function evaluateCore(facts: Facts): RuleResult {
  const { status } = facts.read('core_release')
  const { failures, ...gaps } = judgeEach(installed(facts, 'core'), (core) => {
    if (status === 'unknown') {
      throw new NotChecked(`wordpress.org does not list WordPress ${core.version} as a release.`)
    }
    const verdict = status === 'latest' ? null : behindLatest(core)
    const isUrgent = status === 'insecure' && verdict && 'gap' in verdict
    return isUrgent ? { fault: `wordpress.org marks ${withVersion(core)} as insecure` } : verdict
  })
  const urgent = { severity: 'high', title: 'WordPress is missing security fixes' } as const
  return {
    failures: failures.map((it) => ({ ...it, ...(status === 'insecure' && urgent) })),
    ...gaps,
  }
}

function evaluateDatabase(facts: Facts) {
  const { database, database_version: version } = facts.read('environment')
  if (database === 'sqlite') throw new NotChecked('The site uses SQLite, which is part of PHP.')
  // A real server gives three numbers. SQLite's adapter answers "5.5".
  if (!/^\d+\.\d+\.\d/.test(version)) {
    throw new NotChecked('The database did not give a full version, and may be SQLite.')
  }
  return evaluateSupport(database, version, facts.today)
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
      severity: 'low',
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
    evaluate: evaluateCore,
  },
  {
    id: 'plugin-versions',
    expects: 'Plugins are up to date',
    severity: 'medium',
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
    evaluate: evaluateDatabase,
  },
  {
    id: 'closed-extensions',
    expects: 'No plugin or theme has been withdrawn from wordpress.org',
    severity: 'high',
    title: 'Software withdrawn from wordpress.org is installed',
    why: 'A closed plugin gets no updates, yet looks current in the dashboard. An unfixed flaw is a common reason for closing one.',
    fix: 'Replace it with a maintained alternative. Delete it only then, since its features and data go with it.',
    evaluate: (facts) => evaluateListings(facts, judgeClosed),
  },
  {
    id: 'abandoned-extensions',
    expects: 'Listed plugins and themes had a release in the last two years',
    severity: 'medium',
    title: 'Some software looks abandoned',
    why: 'If a flaw is found, there may be nobody left to fix it.',
    fix: 'Plan a replacement, or confirm with the author that it is still maintained.',
    evaluate: (facts) =>
      evaluateListings(facts, ({ name, listing }) =>
        listing?.updated_on && listing.updated_on < addDays(facts.today, -ABANDONED_DAYS)
          ? { fault: `${name} was last updated on ${formatDate(listing.updated_on)}` }
          : null,
      ),
  },
  {
    id: 'inactive-plugins',
    expects: 'Every installed plugin is in use',
    severity: 'low',
    title: 'Unused plugins are still installed',
    why: 'An inactive plugin’s files can still be requested and attacked.',
    fix: 'Delete the plugins that you do not use. That can erase their data, so take a backup first.',
    evaluate: (facts) =>
      judgeEach(installed(facts, 'plugin'), (it) =>
        it.active ? null : { fault: withVersion(it) },
      ),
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
      return judgeEach(spare.length > 1 ? spare : [], (theme) => ({ fault: withVersion(theme) }))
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
        facts
          .read('extensions')
          .items.filter(
            ({ type, active, auto_update }) => type === 'plugin' && active && !auto_update,
          )
          .map(nameOf),
      ),
  },
]
