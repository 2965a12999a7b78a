import { z } from 'zod'

/** Bump when a field changes meaning. A new signal needs no bump: older plugins omit it. */
export const PAYLOAD_FORMAT = 1

const text = z.string().max(400)
const count = z.int().nonnegative()
const flag = z.boolean()
/** Null if the site did not respond. */
const probeResult = z.boolean().nullable()
const tally = z.object({ count, items: z.array(text).max(50) })
const ruleId = z.string().regex(/^[a-z0-9-]{1,60}$/)

const unavailable = z.enum([
  'wordpress_org_unreachable',
  'no_checksums',
  'loopback_failed',
  'error',
  'crashed',
])

/** A collector's result, or the reason that it has none. */
function signal<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.discriminatedUnion('unavailable', [
    z.object({ unavailable }),
    z.object(shape).extend({ unavailable: z.undefined().optional() }),
  ])
}

const software = { type: z.enum(['plugin', 'theme']), slug: text }

const extension = z.object({
  ...software,
  name: text,
  version: text,
  offered: text.nullable(),
  active: flag,
  auto_update: flag,
  third_party: flag,
})

const listing = z.object({
  ...software,
  state: z.enum(['listed', 'closed', 'unlisted', 'unreachable']),
  latest: text.nullable(),
  updated_on: z.iso.date().nullable(),
})

const leftover = z.object({
  kind: z.enum(['secrets', 'repository', 'log', 'tool', 'backup']),
  path: text,
  served: probeResult,
})

const page = z.object({
  kind: z.enum(['home', 'search', 'post', 'page']),
  path: text,
  engine: z.enum(['axe', 'static', 'none']),
  browser_problem: z.enum(['no_javascript', 'framing_blocked', 'failed']).nullable(),
  violations: z.array(z.object({ rule: ruleId, count, selectors: z.array(text).max(5) })).max(200),
  passed: z.array(ruleId).max(200),
  undecided: z.array(ruleId).max(200),
})

const signals = z.object({
  environment: signal({
    wordpress: text,
    php: text,
    database: z.enum(['mysql', 'mariadb']),
    database_version: text,
    multisite: flag,
  }),
  extensions: signal({ items: z.array(extension).max(2000) }),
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
  accounts: signal({ administrators: count, admin_login: flag }),
  upkeep: signal({
    overdue_tasks: count,
    autoload_bytes: count,
    expired_transients: count,
    posts: count,
    object_cache: flag,
    page_cache: flag,
    opcache: flag,
  }),
  early_code: signal({ must_use: tally, drop_ins: tally }),
  stored_scripts: signal({ options: tally, posts: tally }),
  core_release: signal({
    status: z.enum(['latest', 'outdated', 'insecure', 'unknown']),
    latest: text,
  }),
  listings: signal({ items: z.array(listing).max(2000) }),
  core_files: signal({
    intact: count,
    modified: tally,
    missing: tally,
    unknown: tally,
    unreadable: tally,
    extra_in_root: tally,
  }),
  plugin_files: signal({
    verified: tally,
    unverified: tally,
    modified: tally,
    added: tally,
    unreadable: tally,
  }),
  suspect_files: signal({
    files: count,
    skipped: count,
    php_in_uploads: tally,
    obfuscated: tally,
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
    cached: flag,
  }),
  leftovers: signal({ items: z.array(leftover).max(100), omitted: count }),
  endpoints: signal({
    xmlrpc: probeResult,
    rest_users: probeResult,
    author_archives: probeResult,
    directory_listing: probeResult,
  }),
  accessibility: signal({ pages: z.array(page).max(10) }),
})

/** Parsing drops every field that is not named here. */
export const scanSchema = z.object({
  format: z.literal(PAYLOAD_FORMAT),
  plugin_version: text,
  scan_id: z.uuid(),
  scanned_at: z.iso.datetime({ offset: true }),
  site_url: z.url({ protocol: /^https?$/ }).max(500),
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
export type Extension = z.infer<typeof extension>
export type Listing = z.infer<typeof listing>
export type Leftover = z.infer<typeof leftover>
export type TestedPage = z.infer<typeof page>
