import type { ReactNode } from 'react'
import { displayUrl } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { Callout } from '~/ui/elements/callout'
import { PrimaryLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { FactList } from '~/ui/elements/lists'
import { Breadcrumbs } from '~/ui/layout/breadcrumbs'
import { Page } from '~/ui/layout/page'
import { Chapter } from '~/ui/sections/chapter'
import { useSite } from '~/ui/shell/site'
import {
  NO_PERSON,
  NOT_EVALUATED_NOTE,
  OUT_OF_SCOPE,
  SCOPE,
  type Report,
} from './conformance-report'
import { CriteriaTable } from './criteria-table'
import { Totals } from './level-totals'
import { OPENACR_PATH, REPORT_PATH } from './paths'

const TITLE = 'Accessibility Conformance Report'

const TERMS_NOTE = `Supports means that every check ran and found no fault. A fault gives Partially Supports, or Does Not Support if most states have it. ${NOT_EVALUATED_NOTE}`

export function ConformancePage({ date, version, methods, rows }: Report) {
  const { name, url, contactEmail } = useSite()
  const about: [string, ReactNode][] = [
    ['Vendor', name],
    ['Contact', contactEmail ?? `${url}/contact`],
    ['Versions', version],
    ['Standard', 'WCAG 2.2, levels A and AA'],
    ['In scope', SCOPE],
    ['Out of scope', OUT_OF_SCOPE],
    [
      'Latest report',
      <>
        {displayUrl(url)}
        <wbr />
        {REPORT_PATH}
      </>,
    ],
  ]
  return (
    <Page>
      <article className="compact-in-print wrap pt-4 pb-16 print:max-w-none print:p-0">
        <Breadcrumbs trail={[{ label: 'Accessibility', href: '/accessibility' }, 'Report']} />
        <header className="grid grid-cols-1 items-center gap-10 pt-6 sm:pt-12 lg:grid-cols-[7fr_5fr] print:block print:pt-0">
          <div>
            <p className="eyebrow mb-5 print:mb-2">
              <time dateTime={date}>{formatDate(date)}</time>
            </p>
            <h1 className="text-display print:text-title">{TITLE}</h1>
            <p className="mt-6 max-w-2xl text-lede text-muted print:mt-2 print:mb-3">
              {`How our site, plugin and mails meet the ${rows.length} criteria of WCAG 2.2 at levels A and AA, with the evidence for each. Print it, or file it as OpenACR.`}
            </p>
            <div className="mt-9 flex flex-col gap-3 sm:flex-row sm:flex-wrap print:hidden">
              <PrimaryLink href={OPENACR_PATH}>Download OpenACR YAML</PrimaryLink>
              <SecondaryLink href="/contact">Report a barrier</SecondaryLink>
            </div>
            <p className="mt-4 text-small text-muted print:hidden">
              The file uses the WCAG 2.1 catalog, with the six newer criteria as notes. It also
              comes <TextLink href={`${OPENACR_PATH}?wcag=2.2`}>with the WCAG 2.2 catalog</TextLink>
              , which OpenACR’s published validator does not have.
            </p>
          </div>
          <Callout title="Not tested by a person">{NO_PERSON}</Callout>
        </header>
        <Chapter title="Results">
          <Totals rows={rows} />
          <p className="mt-6 max-w-3xl text-small text-muted print:mt-3">{TERMS_NOTE}</p>
        </Chapter>
        <div className="grid grid-cols-1 lg:grid-cols-2 lg:gap-16 print:block">
          <Chapter title="Scope">
            <FactList facts={about} />
          </Chapter>
          <Chapter title="Methods">
            {methods.map(([label, text]) => (
              <div
                key={label}
                className="mt-5 break-inside-avoid border-l border-line pl-4 print:mt-3"
              >
                <h3 className="font-semibold">{label}</h3>
                <p className="mt-1 text-muted">{text}</p>
              </div>
            ))}
          </Chapter>
        </div>
        {(['A', 'AA'] as const).map((level) => (
          <Chapter key={level} title={`Level ${level}`}>
            <CriteriaTable
              caption={`Criteria at level ${level}`}
              rows={rows.filter((row) => row.level === level)}
            />
          </Chapter>
        ))}
      </article>
    </Page>
  )
}
