import { REPORT_A_FLAW } from '~/content/pages'
import { ActionLink, PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { Page } from '~/ui/layout/page'
import { Hero } from '~/ui/sections/hero'
import { REPORT_PATH } from '../conformance/paths'
import type { Safeguards } from '../practices/load-practices.server'
import type { Practices } from '../practices/practices'
import { Firm } from './about-firm'
import { NextSteps } from './next-steps'
import { PluginSecurity } from './plugin-security'
import { Providers } from './provider-table'
import { ScanArt } from './scan-art'
import { SiteSecurity } from './site-security'
import { StoredData } from './stored-data'

const contents = [
  ['firm', 'Who we are'],
  ['data', 'What we store'],
  ['providers', 'Who sees it'],
  ['site', 'Site security'],
  ['plugin', 'Plugin security'],
  [REPORT_A_FLAW, 'Report a flaw'],
]

type Props = { practices: Practices; safeguards: Safeguards }

export function TrustPage({ practices, safeguards }: Props) {
  return (
    <Page>
      <div className="compact-in-print">
        <Hero
          trail={['Trust and Security']}
          eyebrow="For your vendor review"
          title={
            <>
              What we hold. <span className="text-accent">How we guard it.</span>
            </>
          }
          lede="The facts about this site and its audit plugin, in a form that you can print and file. This is our own description, not a certificate or an independent audit."
          actions={
            <div className="flex flex-col gap-3 sm:flex-row print:hidden">
              <PrimaryLink href={REPORT_PATH}>Conformance Report</PrimaryLink>
              <SecondaryLink href="/privacy">Privacy Policy</SecondaryLink>
            </div>
          }
          art={<ScanArt />}
        />
        <nav aria-label="On this page" className="wrap print:hidden">
          <ol className="grid grid-cols-2 justify-between gap-x-6 border-y sm:flex sm:flex-wrap border-line py-2">
            {contents.map(([id, label]) => (
              <li key={id}>
                <ActionLink href={`#${id}`}>{label}</ActionLink>
              </li>
            ))}
          </ol>
        </nav>
        <Firm />
        <StoredData backups={practices.backups} />
        <Providers practices={practices} />
        <SiteSecurity safeguards={safeguards} />
        <PluginSecurity />
        <NextSteps />
      </div>
    </Page>
  )
}
