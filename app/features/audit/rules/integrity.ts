import { plural } from '~/platform/text'
import type { Tally } from '../scan/payload'
import { failOn, NotChecked, type Facts, type Rule } from './rule'

function listed({ count, items }: Tally) {
  return items.join(', ') + (count > items.length ? ` and ${count - items.length} more` : '')
}

function unreadableGap(files: Tally) {
  return files.count > 0 ? [`${plural(files.count, 'file')} could not be read.`] : []
}

function evaluatePlugins(facts: Facts, kind: 'modified' | 'added') {
  const files = facts.read('plugin_files')
  const gaps = unreadableGap(files.unreadable)
  if (files.unverified.count > 0) {
    const gap = `wordpress.org gave no checksums for: ${listed(files.unverified)}.`
    if (files.verified.count === 0) throw new NotChecked(gap)
    gaps.push(gap)
  }
  return { ...failOn(files[kind]), gaps }
}

export const integrityRules: Rule[] = [
  {
    id: 'core-modified',
    expects: 'WordPress files match the official release',
    severity: 'critical',
    title: 'WordPress files have been changed',
    why: 'Nobody should need to edit these files, and intruders do so to keep their access.',
    fix: 'Keep a copy for review, then choose Re-install under Dashboard > Updates. If neither you nor your host made the change, treat it as a break-in.',
    evaluate(facts) {
      const { modified, unreadable } = facts.read('core_files')
      return { ...failOn(modified), gaps: unreadableGap(unreadable) }
    },
  },
  {
    id: 'core-missing',
    expects: 'No WordPress file is missing',
    severity: 'medium',
    title: 'WordPress files are missing',
    why: 'An update may have stopped halfway, or a clean-up removed too much.',
    fix: 'Choose Re-install under Dashboard > Updates.',
    evaluate: (facts) => failOn(facts.read('core_files').missing),
  },
  {
    id: 'core-unknown',
    expects: 'The WordPress folders hold only WordPress files',
    severity: 'high',
    title: 'Unknown files sit in the WordPress folders',
    why: 'Backdoors are hidden in wp-admin and wp-includes because few people look there, and updates leave them in place.',
    fix: 'Find out where each came from, and remove those that your host did not put there.',
    evaluate: (facts) => failOn(facts.read('core_files').unknown),
  },
  {
    id: 'root-unknown',
    expects: 'No extra PHP file sits beside WordPress',
    severity: 'medium',
    title: 'Extra PHP files sit beside WordPress',
    why: 'Anyone can request them, and no update will ever fix them.',
    fix: 'Remove each one that you cannot account for.',
    evaluate: (facts) => failOn(facts.read('core_files').extra_in_root),
  },
  {
    id: 'plugin-modified',
    expects: 'Plugin files match their official releases',
    severity: 'high',
    title: 'Plugin files have been changed',
    why: 'The change is either an intruder’s, or a patch of yours that the next update will erase.',
    fix: 'Compare each file with the release on wordpress.org, then reinstall the plugin.',
    evaluate: (facts) => evaluatePlugins(facts, 'modified'),
  },
  {
    id: 'plugin-added',
    expects: 'Plugin folders hold no extra PHP files',
    severity: 'high',
    title: 'Plugins hold PHP files that they were not released with',
    why: 'A trusted plugin’s folder is good cover for a backdoor.',
    fix: 'Read each file, then delete the plugin’s folder and install it again.',
    evaluate: (facts) => evaluatePlugins(facts, 'added'),
  },
]
