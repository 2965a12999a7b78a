import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import sharp from 'sharp'
import { SOURCES } from '../../scripts/build/stamp'

const FIRM = `name: Oak & Co
legal_name: Oak & Co Services, Inc.
address: "12 Quay Road #400, Portland, ME 04101"
registration: Registered in Maine, number 01234567
jurisdiction: the State of Maine
hosting: Our server and its backups are in Frankfurt.
opt_in_starts_ticked: no
`

const NEW_PLAN = `  - id: summit
    name: Summit
    description: For a fleet of sites
    price: $9,100
    websites: 40
    scans: daily
    response_hours: 1
    features:
      - A named engineer
    highlights:
      - A named engineer

enterprise:`

const PLAN_EDITS = [
  ['Guardian', 'Cove'],
  ['name: Sentinel', 'name: Reef\n    on_sale: false'],
  ['Fortress', 'Beacon'],
  ['Enterprise WordPress Care', 'Harbor Watch'],
  ['$1,500', '$1,234.50'],
  ['$2,500', '2345'],
  ['$4,000', '$5,678'],
  ['$297', '$311'],
  ['$597', ''],
  ['$400', '$422'],
  ['$397', '$388'],
  ['free_trial_days: 7', 'free_trial_days: 14'],
  ['enterprise:', NEW_PLAN],
]

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
  <circle cx="20" cy="20" r="19" fill="#e85d04"/><path d="M20 6 30 30H10z" fill="#5a189a"/></svg>`

const page = (title: string, body: string) =>
  `---\ntitle: ${title}\ndescription: What we agree to.\nupdated: 2027-01-31\n---\n\n## 1. Scope\n\n${body}\n`

/** What an owner would do, in an editor that saves as Windows does. */
async function rebrand(folder: string) {
  const save = (file: string, text: string) =>
    writeFileSync(join(folder, file), `\uFEFF${text.replace(/\n/g, '\r\n')}`)
  const read = (file: string) => readFileSync(join(folder, file), 'utf8')

  save('firm.yaml', FIRM)
  // Too light for text on white, so the build has to adjust it.
  save('brand.yaml', 'accent: "#ff9900"\nlogo: harbor.svg\n')
  save('harbor.svg', LOGO)
  const plans = PLAN_EDITS.reduce(
    (text, [from, to]) => text.replace(from, () => to),
    read('plans.yaml'),
  )
  save('plans.yaml', plans)
  save('faq.yaml', '- question: What does it cost?\n  answer: From {{guardian.price}} a month.\n')
  save('pages/data-processing.md', page('Data Processing', 'We act on your instructions.'))
  save('pages/service-levels.md', page('Service Levels', '{{summit.name}} is answered first.'))
  const guide = 'guides/fix-wordpress-malware-infection.md'
  save(guide, `${read(guide)}\n![A cleanup in four steps](steps.png)\n`)
  await sharp(Buffer.from(LOGO)).resize(2000, 800).toFile(join(folder, 'guides/steps.png'))
}

/** Builds a copy of the project in which only the owner's files differ. Returns its root. */
export async function buildRebranded() {
  const root = mkdtempSync(join(tmpdir(), 'rebranded-'))
  for (const path of [...SOURCES, 'package.json', 'prisma/migrations']) {
    cpSync(path, join(root, path), {
      recursive: true,
      filter: (file) => basename(file) !== 'generated',
    })
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'))
  await rebrand(join(root, 'owner'))
  writeFileSync(join(root, 'public/Price List.txt'), 'Ask us.')
  const env = { ...process.env, NODE_ENV: 'production' }
  await promisify(execFile)('npm', ['run', 'build'], { cwd: root, env })
  return root
}
