import { plural } from '~/platform/text'
import type { FileTally, Tally } from '../scan/payload'
import { failOnPaths, failOnScripts, filesHolding, RISKY, unseenFiles } from './files'
import { joinTallies, NotChecked, type Facts, type Rule, type RuleResult } from './rule'
import { fileTarget } from './targets'

function listed({ count, items }: Tally) {
  return items.join(', ') + (count > items.length ? ` and ${count - items.length} more` : '')
}

const unreadableGap = (files: Tally) => ({
  gaps: files.count > 0 ? [`${plural(files.count, 'file')} could not be read.`] : [],
  unseen: unseenFiles(files),
})

const changedCode = (files: FileTally) =>
  failOnPaths(filesHolding(files, 'risky', 'script', 'library'))

export function verifiedFolders({ has, read }: Facts) {
  if (!has('plugin_files')) return []
  const { folder, verified } = read('plugin_files')
  return verified.items.map((slug) => fileTarget(`${folder}/${slug}/`))
}

function pluginGaps(facts: Facts): Omit<RuleResult, 'failures'> {
  const { unreadable, verified, unverified, folder } = facts.read('plugin_files')
  const { gaps, unseen } = unreadableGap(unreadable)
  if (unverified.count === 0) return { gaps, unseen }

  const gap = `wordpress.org gave no checksums for: ${listed(unverified)}.`
  if (verified.count === 0) throw new NotChecked(gap)
  const isNamed = unverified.count === unverified.items.length
  const folders = isNamed ? unverified.items.map((slug) => `${folder}/${slug}/`) : undefined
  return { gaps: [...gaps, gap], unseen: folders && [...unseen, ...folders.map(fileTarget)] }
}

/** What differs from the releases, and cannot run by being requested. */
function evaluateUnexplained(facts: Facts): RuleResult {
  const core = facts.read('core_files')
  const plugins = facts.has('plugin_files') ? facts.read('plugin_files') : null
  const { count, items } = joinTallies(
    filesHolding(core.modified, 'asset'),
    filesHolding(core.unknown, 'library', 'asset'),
    filesHolding(core.extra_in_root, 'library'),
    ...(plugins
      ? [filesHolding(plugins.modified, 'asset'), filesHolding(plugins.added, 'library')]
      : []),
  )
  const result = failOnPaths({ count, items: items.slice(0, 50) })
  if (plugins?.verified.count) return { ...result, ...pluginGaps(facts) }
  const hasPlugins = plugins?.unverified.count !== 0
  return { ...result, gaps: hasPlugins ? ['No plugin’s files could be verified.'] : [] }
}

export const integrityRules: Rule[] = [
  {
    id: 'core-modified',
    expects: 'WordPress’s code matches the official release',
    severity: 'high',
    title: 'WordPress’s own code has been changed',
    why: 'A few hosts patch these files, and intruders change them to keep their access.',
    fix: 'Ask your host and developer whether the change is theirs. Keep a copy for review, then choose Re-install under Dashboard > Updates, which undoes it.',
    evaluate(facts) {
      const { modified, unreadable } = facts.read('core_files')
      return { ...changedCode(modified), ...unreadableGap(unreadable) }
    },
  },
  {
    id: 'core-missing',
    expects: 'No WordPress file is missing',
    severity: 'low',
    title: 'WordPress files are missing',
    why: 'An update may have stopped halfway, or someone removed them on purpose.',
    fix: 'Unless they were removed on purpose, choose Re-install under Dashboard > Updates.',
    evaluate: (facts) => failOnPaths(facts.read('core_files').missing),
  },
  {
    id: 'core-unknown',
    expects: 'No unknown script sits in the WordPress folders',
    severity: 'medium',
    title: 'Unknown scripts sit in the WordPress folders',
    why: 'They run when requested. Few people look in wp-admin and wp-includes, and updates leave such files in place.',
    fix: 'Find out where each came from. Move those that your host did not put there off the server, and check that the site still works.',
    evaluate: (facts) => failOnScripts(facts.read('core_files').unknown, RISKY),
  },
  {
    id: 'root-unknown',
    expects: 'No extra script sits beside WordPress',
    severity: 'low',
    title: 'Extra scripts sit beside WordPress',
    why: 'Anyone can request them, and no update will ever fix them.',
    fix: 'Move each one that you cannot account for off the server. First make sure that wp-config.php and auto_prepend_file do not name it: the site stops if one of those goes missing.',
    evaluate: (facts) =>
      failOnScripts(facts.read('core_files').extra_in_root, {
        ...RISKY,
        severity: 'medium',
      }),
  },
  {
    id: 'plugin-modified',
    expects: 'Plugins’ code matches their official releases',
    severity: 'medium',
    title: 'Plugins’ code has been changed',
    why: 'The change is a patch of yours that the next update will erase, a setting that the plugin wrote, or an intruder’s.',
    fix: 'Compare each file with the release on wordpress.org. Then upload that release over the plugin, which undoes the change and keeps its settings.',
    evaluate: (facts) => ({
      ...changedCode(facts.read('plugin_files').modified),
      ...pluginGaps(facts),
    }),
  },
  {
    id: 'plugin-added',
    expects: 'Plugin folders hold no extra scripts',
    severity: 'medium',
    title: 'Plugins hold scripts that they were not released with',
    why: 'They run when requested, and a trusted plugin’s folder is good cover for a backdoor.',
    fix: 'Read each file, then upload the plugin’s release over it, which keeps its settings. Deleting a plugin from the dashboard can erase its data.',
    evaluate: (facts) => ({
      ...failOnScripts(facts.read('plugin_files').added, RISKY),
      ...pluginGaps(facts),
    }),
  },
  {
    id: 'unexplained-files',
    expects: 'Nothing else differs from the official releases',
    severity: 'low',
    title: 'Other files differ from the official releases',
    why: 'None runs on the server by being requested. Old updates and image optimizers leave such differences.',
    fix: 'Have a developer look them over. Re-installing restores a changed file; move an extra one off the server, and check that the site still works.',
    evaluate: evaluateUnexplained,
  },
]
