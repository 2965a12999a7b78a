import { z } from 'zod'
import { testedPages } from './tested-pages'
import {
  ABORT,
  count,
  flag,
  probeResult,
  signal,
  tally,
  tallyOf,
  text,
  textUpTo,
  unavailable,
} from './value-schemas'

/** Bump when a field changes meaning. A new signal needs no bump: installed plugins omit it. */
export const PAYLOAD_FORMAT = 1

const software = { type: z.enum(['plugin', 'theme']), slug: text }

const extension = z.object({
  ...software,
  name: text,
  version: text,
  offered: text.nullable(),
  active: flag,
  auto_update: flag,
  /** Its Update URI says that it is not the one on wordpress.org. */
  third_party: flag,
  /** That URI is a web address, where "false" would mean that nobody publishes it. */
  vendor_updates: flag,
})

const listing = z.object({
  ...software,
  state: z.enum(['listed', 'closed', 'unlisted', 'unreachable']),
  latest: text.nullable(),
  updated_on: z.iso.date(ABORT).nullable(),
})

/**
 * risky: runs when requested, and runs programs, signs people in, or writes on a visitor's input.
 * script: runs when requested. library: runs only if other code loads it. asset: not PHP.
 */
const holds = z.enum(['risky', 'script', 'library', 'asset'])
const files = tallyOf(z.object({ path: text, holds }))

/**
 * hostile: once decoded, it steals cookies, makes accounts or sends visitors away.
 * evaluated: it runs encoded code. loader: it only loads a script from another host.
 */
const storedScript = z.object({
  name: text,
  does: z.enum(['hostile', 'evaluated', 'loader']),
  hosts: z.array(text).max(5, ABORT),
})
const storedScripts = tallyOf(storedScript)

const leftover = z.object({
  /** unexplained: it might be private, and nothing ties it to this site. unopened: an archive. */
  kind: z.enum(['secrets', 'repository', 'log', 'tool', 'backup', 'unexplained', 'unopened']),
  path: text,
  served: probeResult,
  /** Why an archive was not read to its end. */
  obstacle: z.enum(['too_large', 'nested', 'encrypted', 'unreadable']).optional(),
})

const signals = z.object({
  environment: signal({
    wordpress: text,
    php: text,
    database: z.enum(['mysql', 'mariadb', 'sqlite']),
    database_version: text,
    multisite: flag,
  }),
  extensions: signal({ items: z.array(extension).max(2000, ABORT) }),
  settings: signal({
    errors_shown: flag,
    file_editing: flag,
    unfiltered_uploads: flag,
    repair_page: flag,
    weak_salts: flag,
    database_root: flag,
    https: flag,
    registration_open: flag,
    default_role_privileged: flag,
    core_auto_updates: flag,
    hidden_from_search: flag,
  }),
  accounts: signal({
    administrators: count,
    admin_login: flag,
    recent_administrators: count,
    two_step_administrators: count,
  }),
  upkeep: signal({
    overdue_tasks: count,
    autoload_bytes: count,
    expired_transients: count,
    posts: count,
    object_cache: flag,
    /** A cache's drop-in is installed, which does not mean that it caches. */
    page_cache: flag,
    opcache: flag,
    backup_scheduled: flag,
  }),
  early_code: signal({ must_use: tally, drop_ins: tally, prepended: tally }),
  stored_scripts: signal({ options: storedScripts, posts: storedScripts }),
  core_release: signal({
    status: z.enum(['latest', 'outdated', 'insecure', 'unknown']),
    latest: text,
  }),
  listings: signal({ items: z.array(listing).max(2000, ABORT) }),
  core_files: signal({
    intact: count,
    modified: files,
    missing: tally,
    unknown: files,
    unreadable: tally,
    extra_in_root: files,
  }),
  plugin_files: signal({
    /** Where the plugins are, as the paths below give it. */
    folder: text,
    verified: tally,
    unverified: tally,
    modified: files,
    added: files,
    unreadable: tally,
  }),
  suspect_files: signal({
    files: count,
    skipped: count,
    /** The first 50 of them. A folder ends in a slash. */
    skipped_paths: z.array(text).max(50, ABORT),
    php_in_uploads: files,
    obfuscated: tally,
    /** In a plugin or theme that has no checksums, where it may be the vendor's own. */
    obfuscated_by_vendor: tally,
    backdoors: tally,
    disguised: tally,
    server_rules: tally,
  }),
  permissions: signal({ posix: flag, config_readable: flag, world_writable: tally }),
  home_page: signal({
    hsts: flag,
    content_security_policy: flag,
    frame_protection: flag,
    nosniff: flag,
    referrer_policy: flag,
    server_version: flag,
    /** A cache's header is present, hit or miss. */
    cached: flag,
  }),
  page_cache: signal({ hit: probeResult }),
  transport: signal({
    redirects_to_https: probeResult,
    certificate: z.object({ issued_on: z.iso.date(), expires_on: z.iso.date() }).nullable(),
  }),
  leftovers: signal({
    items: z.array(leftover).max(200, ABORT),
    omitted: count,
    recent_backup: flag,
  }),
  endpoints: signal({
    xmlrpc: probeResult,
    rest_users: probeResult,
    author_archives: probeResult,
    directory_listing: probeResult,
    uploads_refuse_php: probeResult,
  }),
  accessibility: testedPages,
})

export const siteUrl = textUpTo(500).pipe(z.url({ protocol: /^https?$/ }))

/** Parsing drops every field that is not named here. */
export const scanSchema = z.object({
  format: z.literal(PAYLOAD_FORMAT),
  plugin_version: text,
  scan_id: z.uuid(),
  scanned_at: z.iso.datetime({ offset: true }),
  site_url: siteUrl,
  /** WP-Cron ran it, and nobody is waiting for its report. */
  scheduled: flag.optional(),
  signals: signals.partial().required({ environment: true }),
})

export type Scan = z.infer<typeof scanSchema>
export type SignalName = keyof Scan['signals']
export type Signal<Name extends SignalName> = Exclude<
  z.infer<typeof signals>[Name],
  { unavailable: Unavailable }
>
export type Unavailable = z.infer<typeof unavailable>
export type Tally = z.infer<typeof tally>
export type FileTally = z.infer<typeof files>
export type Holds = z.infer<typeof holds>
export type StoredScript = z.infer<typeof storedScript>
export type Extension = z.infer<typeof extension>
export type Listing = z.infer<typeof listing>
export type Leftover = z.infer<typeof leftover>
