import { Clock, Code, Key, List, Lock, User } from 'lucide-react'
import { REPORT_LINK_DAYS } from '~/features/organizations/token-lifetimes'
import { FeatureColumns } from '~/ui/sections/feature-columns'
import { Section } from '~/ui/sections/section'
import type { Safeguards } from '../practices/load-practices.server'
import { REPORT_READERS } from '../practices/plugin-data'

const featuresOf = (facts: Safeguards) => [
  {
    icon: <Key />,
    title: 'Signing in',
    text: `A password has ${facts.passwordMin} characters or more, and is hashed with Argon2id. Wrong guesses are limited, and anyone can add an authenticator app. A session ends after ${facts.customerSession}.`,
  },
  {
    icon: <User />,
    title: 'Who has access',
    text: `${REPORT_READERS} Staff must use an authenticator app, and their sessions end after ${facts.staffSession}.`,
  },
  {
    icon: <Clock />,
    title: 'Links that expire',
    text: `Each private link holds ${facts.tokenBits} random bits, and is checked against a hash. A sign-in link works once, within ${facts.signInLink}, in the browser that asked for it. A report link lasts ${REPORT_LINK_DAYS} days, unless you ask us to end it sooner.`,
  },
  {
    icon: <Lock />,
    title: 'Encryption',
    text: `${facts.isHttps ? 'Browsers are told to use HTTPS only. ' : ''}The text of waiting email, our saved answers to forms and authenticator keys are encrypted with ${facts.cipher}. ${facts.encryptsBackups ? 'Each new backup is encrypted with age, to a public key. The application does not encrypt other records' : 'The application does not encrypt other records or its backups'}, so ask us about the disks that hold them.`,
  },
  {
    icon: <Code />,
    title: 'In your browser',
    text: 'A Content Security Policy lets our pages run only our own scripts. No script can read our cookies, no site can frame our pages, and a form posted from another site is refused.',
  },
  {
    icon: <List />,
    title: 'Logs',
    text: 'The application logs each request’s path, status and duration. It leaves out network addresses and query strings, and masks email addresses and the secrets in links.',
  },
]

export function SiteSecurity({ safeguards }: { safeguards: Safeguards }) {
  return (
    <Section id="site" banded eyebrow="Security" title="How this site is secured">
      <FeatureColumns features={featuresOf(safeguards)} />
    </Section>
  )
}
