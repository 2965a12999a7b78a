import { plural } from '~/platform/text'
import { pluginFor } from './inventory'
import { failIf, failWith, NotChecked, type Facts, type Rule } from './rule'

const MAX_ADMINISTRATORS = 3

function evaluateTwoStep(facts: Facts) {
  const { administrators, two_step_administrators: enrolled } = facts.read('accounts')
  if (enrolled) {
    const evidence = `${enrolled} of ${administrators} administrators ${enrolled === 1 ? 'has' : 'have'} set it up`
    return failIf(enrolled < administrators, evidence, {
      title: 'Some administrators have no two-step sign-in',
    })
  }
  const [service, plugin] = [pluginFor(facts, 'signInService'), pluginFor(facts, 'twoStep')]
  if (service) throw new NotChecked(`Sign-in goes through ${service}, which we cannot see into.`)
  if (!plugin) return failWith(['No administrator has set it up in a plugin that we know of'])
  return failWith([`${plugin} is active, but we found no administrator who has set it up`])
}

export const accountRules: Rule[] = [
  {
    id: 'default-role',
    expects: 'New accounts get no special rights',
    severity: 'medium',
    title: 'New accounts get special rights',
    why: 'Attackers change this setting so that they can sign up again after a clean-up.',
    fix: 'Set the default role to Subscriber under Settings > General, and review recent accounts.',
    targets: ['registration'],
    evaluate(facts) {
      const { default_role_privileged, registration_open } = facts.read('settings')
      const urgent = {
        severity: 'critical',
        title: 'Anyone can sign up for special rights',
        openToAnyone: true,
      } as const
      const evidence = 'The default role can publish, upload or administer'
      return failIf(default_role_privileged, evidence, registration_open ? urgent : {})
    },
  },
  {
    id: 'open-registration',
    expects: 'Registration is closed',
    severity: 'low',
    title: 'Anyone can register an account',
    why: 'Many plugin flaws need nothing more than a subscriber’s login.',
    fix: 'Untick “Anyone can register” under Settings > General, unless the site has members.',
    targets: ['registration'],
    evaluate: (facts) => failIf(facts.read('settings').registration_open, 'Registration is open'),
  },
  {
    id: 'two-step-sign-in',
    expects: 'Every administrator has set up two-step sign-in',
    severity: 'medium',
    title: 'We found no two-step sign-in',
    why: 'Without it, one reused password opens the site.',
    fix: 'Have each administrator set up a second step and keep its recovery codes, unless your host or identity provider already requires one.',
    evaluate: evaluateTwoStep,
  },
  {
    id: 'administrators',
    expects: `There are at most ${MAX_ADMINISTRATORS} administrators`,
    severity: 'medium',
    title: 'Many accounts have full control',
    why: 'Each is a password that can be phished, and old ones tend to outlast their owners’ jobs.',
    fix: 'Make content staff Editors, and remove the accounts that nobody uses. Hand their content to another user, or it is deleted with them.',
    evaluate(facts) {
      const { administrators } = facts.read('accounts')
      return failIf(administrators > MAX_ADMINISTRATORS, `${administrators} administrators`)
    },
  },
  {
    id: 'recent-administrators',
    expects: 'No administrator’s account was added in the last 30 days',
    severity: 'low',
    title: 'Administrators were added in the last 30 days',
    why: 'Usually they are colleagues. Adding one is also an intruder’s first move.',
    fix: 'Under Users, confirm that you know each administrator, and remove any that you do not.',
    evaluate(facts) {
      const recent = facts.read('accounts').recent_administrators
      return failIf(recent > 0, `${plural(recent, 'administrator')} added`)
    },
  },
  {
    id: 'admin-login',
    expects: 'No account is named “admin”',
    severity: 'low',
    title: 'An account is named “admin”',
    why: 'It is the first name that password-guessing tools try.',
    fix: 'Create an account under another name and sign in with it. Then delete this one, and hand over its content when asked.',
    targets: ['user-names'],
    evaluate: (facts) => failIf(facts.read('accounts').admin_login, 'That login exists'),
  },
]
