import { CircleCheck } from 'lucide-react'
import { FindingEvidence } from '~/features/audit/report/page/finding-card'
import { Fold, FoldedList } from '~/features/audit/report/page/fold'
import { SEVERITY_STYLES } from '~/features/audit/report/page/marks'
import { isUrgent } from '~/features/care/findings/ledger'
import { plural } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { WholeOptions } from '~/ui/elements/whole-options'
import { PostForm } from '~/ui/form/post-form'
import { FindingMarks, MarkNote, RecordCopyrights } from './finding-parts'
import type { Findings, OpenRow } from './load-findings.server'

const URGENT_SHOWN = 6

type Site = { path: string; url: string }

/** Links of one name must lead to one place, and two findings can share a title. */
function nameAmong(rows: OpenRow[], row: OpenRow) {
  const alike = rows.filter(({ finding }) => finding.title === row.finding.title)
  return row.finding.title + (alike.length > 1 ? ` (${alike.indexOf(row) + 1})` : '')
}

function Item({ row, name, site }: { row: OpenRow; name: string; site: Site }) {
  const { id, finding, mark } = row
  return (
    <li className="border-t border-line pt-4 pb-2 wrap-anywhere">
      <h3 className="font-semibold">{finding.title}</h3>
      <FindingMarks {...row} />
      <MarkNote {...row} />
      {!mark?.on && (
        <p className="mt-2 text-muted">
          <WholeOptions text={finding.fix} />
        </p>
      )}
      <div className="flex flex-wrap items-start justify-between gap-x-6 [&>details]:min-w-0 [&>details]:open:w-full">
        <Fold label="Evidence" about={name}>
          <FindingEvidence finding={finding} siteUrl={site.url} />
          <p className="mt-3 text-small text-muted">{finding.why}</p>
        </Fold>
        {mark?.on ? (
          <PostForm>
            <input type="hidden" name="finding" value={id} />
            <button type="submit" name="change" value="unmark" className="link-action text-small">
              No longer expected<span className="sr-only">: {name}</span>
            </button>
          </PostForm>
        ) : (
          <ActionLink href={`${site.path}/findings/${id}`} className="text-small">
            Mark as expected<span className="sr-only">: {name}</span>
          </ActionLink>
        )}
      </div>
    </li>
  )
}

function countOf(active: number, urgent: number, hasExpected: boolean) {
  const apart = hasExpected ? ', apart from what is expected' : ''
  if (active === 0) return `Nothing is open${apart}.`
  const open = `${plural(active, 'finding is', 'findings are')} open${apart}.`
  if (active === 1) return `${open} It is ${urgent > 0 ? '' : 'not '}urgent.`
  return `${open} ${urgent > 0 ? plural(urgent, 'is', 'are') : 'None is'} urgent.`
}

export function OpenFindings({ open, site }: Pick<Findings, 'open'> & { site: Site }) {
  const list = (rows: OpenRow[], shown = rows.length, noun = 'findings') => (
    <FoldedList
      items={rows.map((row) => (
        <Item key={row.id} row={row} name={nameAmong(open, row)} site={site} />
      ))}
      shown={shown}
      noun={noun}
      className="mt-4"
    />
  )
  const expected = open.filter(({ mark }) => mark?.on)
  const active = open.filter(({ mark }) => !mark?.on)
  const urgent = active.filter(({ finding }) => isUrgent(finding))
  const lesser = active.filter(({ finding, mark }) => !isUrgent(finding) && !mark)
  const first = active.filter((row) => !lesser.includes(row))
  return (
    <>
      <section id="findings" className="card">
        <h2 className="text-heading">Open findings</h2>
        <p className="mt-2 text-muted">
          {countOf(active.length, urgent.length, expected.length > 0)}
        </p>
        {first.length > 0 && list(first, URGENT_SHOWN, 'findings to act on')}
        {lesser.length > 0 && (
          <div className="mt-2 border-t border-line pt-2">
            <Fold label={plural(lesser.length, 'medium or low finding')}>{list(lesser)}</Fold>
          </div>
        )}
        <RecordCopyrights rows={active} />
      </section>
      {expected.length > 0 && (
        <section id="expected" className="card">
          <h2 className="text-heading">Expected findings</h2>
          <p className="mt-2 text-muted">
            These raise no alert until their evidence changes. They still count in the grade.
          </p>
          {list(expected)}
          <RecordCopyrights rows={expected} />
        </section>
      )}
    </>
  )
}

export function FixedFindings({ fixed }: Pick<Findings, 'fixed'>) {
  if (fixed.length === 0) return null
  const items = fixed.map(({ id, title, severity, opened, closed }) => (
    <li key={id} className="flex gap-3 py-2">
      <CircleCheck className="mt-0.5 text-success" />
      <div className="min-w-0 wrap-anywhere">
        <p className="font-medium">{title}</p>
        <p className="text-small text-muted">
          {SEVERITY_STYLES[severity].label}. Found {opened}, and seen fixed {closed}.
        </p>
      </div>
    </li>
  ))
  return (
    <section id="fixed" className="card">
      <h2 className="mb-3 text-heading">Recently fixed</h2>
      <FoldedList items={items} shown={5} noun="fixes" />
    </section>
  )
}
