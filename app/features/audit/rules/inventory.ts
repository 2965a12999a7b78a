import type { Extension, Listing } from '../scan/payload'
import type { Advisory } from './advisory'
import {
  affectsEveryRelease,
  isClear,
  matchesOf,
  safeVersion,
  type Match,
  type Software,
} from './matching'
import { SEVERITIES, type Facts } from './rule'
import { softwareTarget } from './targets'
import { isOlder, isVersion } from './versions'
import { nameOf } from './wording'

/** One piece of software, with what wordpress.org and the feed say about it. */
export interface Entry extends Software {
  listing?: Listing
  /** The most urgent first. */
  matches: Match[]
  /** A record might cover it, but the versions cannot be compared. */
  undecided: boolean
  /** A newer release that no record covers. Null without the feed. */
  safe: string | null
  /** Whether a record covers the latest release. "maybe" if that record may be about other software. */
  latestIsVulnerable: 'yes' | 'maybe' | 'no'
}

/** All that matching needs to know of a site. */
export interface SoftwareList {
  software: (Software & Pick<Entry, 'listing'>)[]
  anyoneCanRegister: boolean
}

export const isOpenToAnyone = (match: Match) => match.needsSignIn === false && !match.uncertain

function byUrgency(a: Match, b: Match) {
  const scoreOf = ({ advisory }: Match) => (advisory.informational ? -1 : (advisory.score ?? 7))
  return (
    Number(Boolean(a.uncertain)) - Number(Boolean(b.uncertain)) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    Number(isOpenToAnyone(b)) - Number(isOpenToAnyone(a)) ||
    scoreOf(b) - scoreOf(a)
  )
}

/** A listing below the installed version is another edition's, and says nothing about this one. */
function latestOf({ version, offered }: Extension, listing?: Listing) {
  const [listed, offer] = [listing?.latest, offered].map((release) =>
    release && isVersion(release) && !isOlder(release, version) ? release : null,
  )
  return listed && !(offer && isOlder(listed, offer)) ? listed : (offer ?? null)
}

function installedSoftware({ has, read, scannedOn }: Facts): SoftwareList['software'] {
  const listings = new Map(
    (has('listings') ? read('listings').items : []).map((it) => [softwareTarget(it), it]),
  )
  const extensions = (has('extensions') ? read('extensions').items : []).map((extension) => {
    const { type, slug, version, active, third_party, vendor_updates } = extension
    const listing = listings.get(softwareTarget(extension))
    const updatedBy = vendor_updates ? ('vendor' as const) : ('nobody' as const)
    const about = {
      name: nameOf(extension),
      latest: latestOf(extension, listing),
      listing,
      scannedOn,
    }
    return { type, slug, version, active, ...about, ...(third_party && { updatedBy }) }
  })
  if (!has('environment')) return extensions
  const version = read('environment').wordpress
  const latest = has('core_release') ? read('core_release').latest : null
  const core = { type: 'core', slug: 'wordpress', name: 'WordPress', version, latest, active: true }
  return [{ ...core, scannedOn }, ...extensions]
}

export const softwareListOf = (facts: Facts): SoftwareList => ({
  software: installedSoftware(facts),
  anyoneCanRegister: facts.has('settings') && facts.read('settings').registration_open,
})

export function takeInventory(list: SoftwareList, feed: Advisory[] | undefined): Entry[] {
  const records = new Map<string, Advisory[]>()
  for (const advisory of feed ?? []) {
    if (affectsEveryRelease(advisory)) continue
    const key = softwareTarget(advisory)
    if (!records.has(key)) records.set(key, [])
    records.get(key)?.push(advisory)
  }

  return list.software.map((software) => {
    const advisories = records.get(softwareTarget(software).toLowerCase()) ?? []
    const { matches, undecided } = matchesOf(software, advisories, list.anyoneCanRegister)
    const coversLatest = (list: Advisory[]) => !!software.latest && !isClear(software.latest, list)
    const doubtful = new Set(matches.flatMap((it) => (it.uncertain ? [it.advisory] : [])))
    const certain = advisories.filter((advisory) => !doubtful.has(advisory))
    return {
      ...software,
      matches: matches.sort(byUrgency),
      undecided,
      safe: feed ? safeVersion(software, advisories) : null,
      latestIsVulnerable: coversLatest(certain) ? 'yes' : coversLatest(advisories) ? 'maybe' : 'no',
    }
  })
}

const inventories = new WeakMap<Facts, Entry[]>()

/** Several rules and the report's table read this, so it is worked out once for a scan. */
export function inventoryOf(facts: Facts) {
  const inventory =
    inventories.get(facts) ??
    takeInventory(softwareListOf(facts), facts.vulnerabilities?.advisories)
  inventories.set(facts, inventory)
  return inventory
}

/** Throws NotChecked if the scan does not list that type. */
export function installed(facts: Facts, type: 'core' | Extension['type']) {
  facts.read(type === 'core' ? 'environment' : 'extensions')
  return inventoryOf(facts).filter((entry) => entry.type === type)
}

// A name earns no pass. It only tells "installed but idle" from "done where a scan cannot see".
const SLUG_PATTERNS = {
  twoStep:
    /two-factor|2fa|2-factor|authenticator|^wordfence|^better-wp-security$|^ithemes-security|^all-in-one-wp-security/,
  signInService: /^duo-|saml|openid-connect|^auth0$|^wpo365|^miniorange/,
  backup: /backup|backwpup|^updraftplus|^duplicator|^all-in-one-wp-migration$/,
  backupService: /^vaultpress$|^blogvault|^jetpack-backup$|^worker$/,
}

/** The name of an active plugin that offers this. */
export function pluginFor(facts: Facts, purpose: keyof typeof SLUG_PATTERNS) {
  const plugin = facts
    .read('extensions')
    .items.find(
      ({ type, active, slug }) => type === 'plugin' && active && SLUG_PATTERNS[purpose].test(slug),
    )
  return plugin && nameOf(plugin)
}
