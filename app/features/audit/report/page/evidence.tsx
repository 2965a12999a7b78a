import { plural } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import type { Barrier } from '../../rules/barrier'
import { pageUrl, type Finding } from '../report'
import { FoldedList } from './fold'

const SHOWN = 4

const IS_PATH = /^\S*[./_]\S*$/

export const Fact = ({ text }: { text: string }) =>
  IS_PATH.test(text) ? (
    <code className="rounded bg-raised box-decoration-clone px-1.5 py-0.5 font-mono text-small print:p-0">
      {text}
    </code>
  ) : (
    text
  )

/** Left out of print, since they are for pasting into a browser's console. */
const Selectors = ({ selectors }: { selectors: string[] }) =>
  selectors.map((selector, index) => (
    <code key={index} className="mt-1 block font-mono text-small text-muted print:hidden">
      {selector}
    </code>
  ))

/** On paper the items of a list run on, with a mark between them. */
const RUN_ON = 'print:*:inline print:*:not-last:after:content-["_·_"]'

export function Evidence({ evidence, omitted }: Finding) {
  const items = evidence.map((item, index) => {
    const [fact = '', ...selectors] = item.split('\n')
    return (
      <li key={index}>
        <Fact text={fact} />
        <Selectors selectors={selectors} />
      </li>
    )
  })
  return (
    <>
      <FoldedList items={items} shown={SHOWN} noun="items" className={`space-y-1 ${RUN_ON}`} />
      {omitted > 0 && (
        <p className="text-small text-muted">
          and {omitted.toLocaleString('en-US')} more, which the scan counted but did not list
        </p>
      )}
    </>
  )
}

const PLACES_SHOWN = 3

function PageLinks({ pages, siteUrl }: Pick<Barrier, 'pages'> & { siteUrl: string }) {
  return (
    <ul className="flex flex-wrap items-center gap-x-5 text-small print:hidden">
      {pages.map(({ path, label }, index) => {
        const url = pageUrl(siteUrl, path)
        return (
          <li key={index}>
            {url ? (
              <ActionLink href={url} rel="noreferrer" className="font-medium underline">
                {label}
              </ActionLink>
            ) : (
              label
            )}
          </li>
        )
      })}
    </ul>
  )
}

const inBrief = (pages: Barrier['pages']) =>
  pages.length > 2 ? plural(pages.length, 'page') : pages.map(({ label }) => label).join(', ')

/** Each place once, however many pages repeat it. */
export function Barriers({ barriers, siteUrl }: { barriers: Barrier[]; siteUrl: string }) {
  const items = barriers.map(({ place, count, phoneOnly, pages, selectors }, index) => (
    <li key={index} className="mb-3 border-l-2 border-line pl-3 last:mb-0 print:border-0 print:p-0">
      {place}:{' '}
      <span className="text-muted">
        {pages.length > 1 && count > 1 && 'up to '}
        {plural(count, 'element')}
        {pages.length > 1 && ' a page'}
        {phoneOnly && ', at phone width only'}
        <span className="hidden print:inline"> ({inBrief(pages)})</span>
      </span>
      <Selectors selectors={selectors} />
      <PageLinks pages={pages} siteUrl={siteUrl} />
    </li>
  ))
  return <FoldedList items={items} shown={PLACES_SHOWN} noun="places" className={RUN_ON} />
}
