import { plural } from '~/platform/text'
import { pluginFor } from './inventory'
import { failIf, failWith, NotChecked, PASS, type Facts, type Rule } from './rule'

const MAX_AUTOLOAD_BYTES = 800_000
const MAX_EXPIRED_TRANSIENTS = 500
const POSTS_THAT_NEED_A_CACHE = 1000

function evaluateBackups(facts: Facts) {
  const { backup_scheduled: isScheduled } = facts.read('upkeep')
  if (isScheduled || (facts.has('leftovers') && facts.read('leftovers').recent_backup)) return PASS

  const [service, plugin] = [pluginFor(facts, 'backupService'), pluginFor(facts, 'backup')]
  if (service) throw new NotChecked(`${service} keeps its backups where a scan cannot see them.`)
  const evidence = 'no scheduled backup, and none from the last 35 days'
  if (!plugin) return failWith([`We saw ${evidence}`])
  return failWith([`${plugin} is active, but we saw ${evidence}`])
}

function evaluatePageCache(facts: Facts) {
  const { hit } = facts.read('page_cache')
  if (hit === null) throw new NotChecked('We could not tell whether a cache served the home page.')
  return failIf(!hit, 'WordPress built the home page afresh when it was requested again')
}

export const upkeepRules: Rule[] = [
  {
    id: 'backups',
    expects: 'Backups are scheduled, or one was made recently',
    severity: 'medium',
    title: 'We found no backups',
    why: 'After a break-in or a bad update, a recent backup is the quick way back.',
    fix: 'Schedule daily backups to another location, unless your host does, and try a restore.',
    evaluate: evaluateBackups,
  },
  {
    id: 'scheduled-tasks',
    expects: 'Scheduled tasks run on time',
    severity: 'medium',
    title: 'Scheduled tasks are not running',
    why: 'Automatic updates, backups and scheduled posts all depend on them.',
    fix: 'Have the server’s own scheduler request wp-cron.php every five minutes.',
    evaluate(facts) {
      const { overdue_tasks: overdue } = facts.read('upkeep')
      return failIf(overdue > 0, `${plural(overdue, 'task is', 'tasks are')} over a day late`)
    },
  },
  {
    id: 'autoloaded-options',
    expects: 'Autoloaded settings stay under 800 KB',
    severity: 'low',
    title: 'Every page loads a large amount of settings',
    why: 'They are read from the database on each request, needed or not.',
    fix: 'Turn off autoload for the large options. Take a backup before you delete those of plugins that you removed.',
    evaluate(facts) {
      const { autoload_bytes: bytes } = facts.read('upkeep')
      return failIf(bytes > MAX_AUTOLOAD_BYTES, `${Math.round(bytes / 1000)} KB are autoloaded`)
    },
  },
  {
    id: 'expired-transients',
    expects: 'Expired temporary data is cleared',
    severity: 'low',
    title: 'Expired temporary data is piling up',
    why: 'It swells the options table and every backup.',
    fix: 'Run “wp transient delete --expired”, and check that scheduled tasks run.',
    evaluate(facts) {
      const { expired_transients: expired } = facts.read('upkeep')
      return failIf(expired > MAX_EXPIRED_TRANSIENTS, plural(expired, 'expired transient'))
    },
  },
  {
    id: 'page-cache',
    expects: 'Pages are cached',
    severity: 'low',
    title: 'We found no page cache',
    why: 'Building each page afresh is slow, and makes the site easy to overload.',
    fix: 'Turn on your host’s page cache, or set up a caching plugin. Keep carts, forms and members’ pages out of it.',
    evaluate: evaluatePageCache,
  },
  {
    id: 'object-cache',
    expects: 'The site has an object cache, or is small enough to do without',
    severity: 'low',
    title: 'A site of this size has no object cache',
    why: 'The same queries run again on every uncached request.',
    fix: 'Ask your host for Redis or Memcached, and install its drop-in.',
    evaluate(facts) {
      const { object_cache, posts } = facts.read('upkeep')
      const evidence = `The posts table has ${plural(posts, 'row')}`
      return failIf(!object_cache && posts > POSTS_THAT_NEED_A_CACHE, evidence)
    },
  },
  {
    id: 'opcache',
    expects: 'PHP caches compiled code',
    severity: 'low',
    title: 'PHP compiles the site on every request',
    why: 'That adds time to each page, for no benefit.',
    fix: 'Ask your host to enable OPcache.',
    evaluate: (facts) => failIf(!facts.read('upkeep').opcache, 'OPcache is off'),
  },
  {
    id: 'search-visibility',
    expects: 'Search engines may index the site',
    severity: 'low',
    title: 'Search engines are asked to stay away',
    why: 'This setting is often left over from a staging copy.',
    fix: 'If the site is live, untick “Discourage search engines” under Settings > Reading.',
    evaluate: (facts) =>
      failIf(facts.read('settings').hidden_from_search, 'Indexing is discouraged'),
  },
]
