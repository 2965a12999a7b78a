import { headerRules } from './headers'
import { hasPluginFor } from './known-plugins'
import { failIf, failOn, NotChecked, type Facts, type Rule } from './rule'

const MAX_ADMINISTRATORS = 3

function permissions(facts: Facts) {
  const signal = facts.read('permissions')
  if (!signal.posix) throw new NotChecked('PHP cannot read file permissions on Windows.')
  return signal
}

export const hardeningRules: Rule[] = [
  {
    id: 'https',
    expects: 'The site’s address uses HTTPS',
    severity: 'high',
    title: 'The site does not use HTTPS',
    why: 'Passwords and form entries cross the network in the clear.',
    fix: 'Install a certificate, and change both addresses under Settings > General to https.',
    evaluate: (facts) =>
      failIf(!facts.read('settings').https, 'The site address starts with http://'),
  },
  {
    id: 'default-role',
    expects: 'New accounts get no special rights',
    severity: 'medium',
    title: 'New accounts get special rights',
    why: 'Attackers change this setting so that they can sign up again after a clean-up.',
    fix: 'Set the default role to Subscriber under Settings > General, and review recent accounts.',
    evaluate(facts) {
      const { default_role_privileged, registration_open } = facts.read('settings')
      const urgent = {
        severity: 'critical',
        title: 'Anyone can sign up for special rights',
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
    evaluate: (facts) => failIf(facts.read('settings').registration_open, 'Registration is open'),
  },
  {
    id: 'salts',
    expects: 'The keys and salts are long and unique',
    severity: 'medium',
    title: 'The secret keys are missing, short or repeated',
    why: 'They sign login cookies. Short ones can be guessed, and stand-ins for missing ones are kept in the database, where any leak exposes them.',
    fix: 'Put eight new random values in wp-config.php. Everyone will be signed out once.',
    evaluate: (facts) =>
      failIf(facts.read('settings').weak_salts, 'At least one of the eight keys and salts is weak'),
  },
  {
    id: 'file-editing',
    expects: 'Code cannot be edited from the dashboard',
    severity: 'medium',
    title: 'Code can be edited from the dashboard',
    why: 'One stolen administrator password is then enough to run any code.',
    fix: 'Set DISALLOW_FILE_EDIT to true in wp-config.php.',
    evaluate: (facts) =>
      failIf(facts.read('settings').file_editing, 'DISALLOW_FILE_EDIT is not set'),
  },
  {
    id: 'unfiltered-uploads',
    expects: 'Uploads are limited to safe file types',
    severity: 'high',
    title: 'Any type of file can be uploaded',
    why: 'That includes PHP scripts.',
    fix: 'Remove ALLOW_UNFILTERED_UPLOADS from wp-config.php, and allow single types as needed.',
    evaluate: (facts) =>
      failIf(facts.read('settings').unfiltered_uploads, 'ALLOW_UNFILTERED_UPLOADS is true'),
  },
  {
    id: 'database-root',
    expects: 'The site has a database user of its own',
    severity: 'high',
    title: 'WordPress connects to the database as root',
    why: 'One injection flaw would reach every database on the server.',
    fix: 'Create a user with rights to this site’s database alone.',
    evaluate: (facts) => failIf(facts.read('settings').database_root, 'DB_USER is the superuser'),
  },
  {
    id: 'config-permissions',
    expects: 'Other accounts on the server cannot read wp-config.php',
    severity: 'medium',
    title: 'Other accounts on the server can read wp-config.php',
    why: 'It holds the database password, which matters most on shared hosting.',
    fix: 'Set its mode to 440 or 400.',
    evaluate: (facts) =>
      failIf(permissions(facts).config_readable, 'Its mode lets everyone read it'),
  },
  {
    id: 'world-writable',
    expects: 'No file or folder is writable by everyone',
    severity: 'high',
    title: 'Every account on the server can change some files',
    why: 'A break-in at a neighboring site can spread to yours.',
    fix: 'Set folders to 755 and files to 644.',
    evaluate: (facts) => failOn(permissions(facts).world_writable),
  },
  {
    id: 'administrators',
    expects: `There are at most ${MAX_ADMINISTRATORS} administrators`,
    severity: 'medium',
    title: 'Many accounts have full control',
    why: 'Each is a password that can be phished, and old ones tend to outlast their owners’ jobs.',
    fix: 'Remove the accounts that nobody uses, and make content staff Editors.',
    evaluate(facts) {
      const { administrators } = facts.read('accounts')
      return failIf(administrators > MAX_ADMINISTRATORS, `${administrators} administrators`)
    },
  },
  {
    id: 'admin-login',
    expects: 'No account is named “admin”',
    severity: 'medium',
    title: 'An account is named “admin”',
    why: 'It is the first name that password-guessing tools try.',
    fix: 'Create an account under another name, then delete this one and hand over its content.',
    evaluate: (facts) => failIf(facts.read('accounts').admin_login, 'That login exists'),
  },
  {
    id: 'two-step-sign-in',
    expects: 'A plugin offers two-step sign-in',
    severity: 'medium',
    title: 'We found no two-step sign-in',
    why: 'Without it, one reused password opens the site.',
    fix: 'Require a second step for administrators, unless your host or identity provider already does.',
    evaluate: (facts) =>
      failIf(!hasPluginFor(facts, 'twoStep'), 'No active plugin that we know of provides it'),
  },
  ...headerRules,
]
