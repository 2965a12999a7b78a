import { buyerDocuments } from '~/content/pages'
import { firm } from '~/platform/firm'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { setupChecks, type SetupCheck } from '~/platform/settings/setup-checks.server'

const check =
  (level: SetupCheck['level']) =>
  (title: string, place: string, value: unknown, effect: string): SetupCheck => ({
    title,
    level,
    effect,
    settings: [place],
    missing: value ? [] : [place],
  })

const [required, optional] = [check('required'), check('optional')]

const inFirm = (key: string) => `${key} in owner/firm.yaml`

/** What only the owner can give. Each names its place in the owner's folder. */
const ownerChecks = () => [
  required(
    'Legal name',
    inFirm('legal_name'),
    firm.legalName,
    'The terms, the privacy policy and quotes do not say who the customer deals with.',
  ),
  required('Postal address', inFirm('address'), firm.address, 'No page gives an address.'),
  required('Governing law', inFirm('jurisdiction'), firm.jurisdiction, 'The terms name no law.'),
  optional(
    'Company registration',
    inFirm('registration'),
    firm.registration,
    'No page gives it. Some countries require that a firm’s website does.',
  ),
  optional(
    'Hosting',
    inFirm('hosting'),
    firm.hosting,
    'The trust page tells buyers to ask where their data is kept.',
  ),
  ...buyerDocuments.map(({ title, path, isPublished }) =>
    optional(
      title,
      `owner/pages${path}.md`,
      isPublished,
      'The trust page tells buyers to ask for them.',
    ),
  ),
]

export function loadSetup() {
  return {
    checks: [...ownerChecks(), ...setupChecks()],
    webhooks: {
      Polar: absoluteUrl('/webhooks/polar'),
      Postmark: absoluteUrl('/webhooks/postmark'),
    },
  }
}

export type Setup = ReturnType<typeof loadSetup>
