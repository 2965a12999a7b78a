import { buyerDocuments } from '~/content/pages'
import { firm } from '~/platform/firm'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { setupChecks, type SetupCheck } from '~/platform/settings/setup-checks.server'

function check(
  rule: Omit<SetupCheck, 'settings' | 'missing'>,
  place: string,
  value: unknown,
): SetupCheck {
  return { ...rule, settings: [place], missing: value ? [] : [place] }
}

const inFirm = (key: string) => `${key} in owner/firm.yaml`

/** What only the owner can give. Each names its place in the owner's folder. */
const ownerChecks = (): SetupCheck[] => [
  check(
    {
      title: 'Legal name',
      level: 'required',
      effect: 'The terms, the privacy policy and quotes do not say who the customer deals with.',
    },
    inFirm('legal_name'),
    firm.legalName,
  ),
  check(
    { title: 'Postal address', level: 'required', effect: 'No page gives an address.' },
    inFirm('address'),
    firm.address,
  ),
  check(
    { title: 'Governing law', level: 'required', effect: 'The terms name no law.' },
    inFirm('jurisdiction'),
    firm.jurisdiction,
  ),
  check(
    {
      title: 'Company registration',
      level: 'optional',
      effect: 'No page gives it. Some countries require that a firm’s website does.',
    },
    inFirm('registration'),
    firm.registration,
  ),
  check(
    {
      title: 'Hosting',
      level: 'optional',
      effect: 'The trust page tells buyers to ask where their data is kept.',
    },
    inFirm('hosting'),
    firm.hosting,
  ),
  ...buyerDocuments.map(({ title, path, isPublished }) =>
    check(
      { title, level: 'optional', effect: 'The trust page tells buyers to ask for them.' },
      `owner/pages${path}.md`,
      isPublished,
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
