import { plural } from '~/platform/text'
import type { Barrier } from '../../rules/barrier'
import { pageUrl } from '../page-url'
import { RUN_ON, Selectors } from './evidence'
import { FoldedList } from './fold'

const SHOWN = 3

function PageLinks({ pages, siteUrl }: Pick<Barrier, 'pages'> & { siteUrl: string }) {
  return (
    <ul className="flex flex-wrap items-center gap-x-5 text-small print:hidden">
      {pages.map(({ path, label }, index) => {
        const url = pageUrl(siteUrl, path)
        return (
          <li key={index}>
            {url ? (
              <a href={url} rel="noreferrer" className="link-action font-medium underline">
                {label}
              </a>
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
  return <FoldedList items={items} shown={SHOWN} noun="places" className={RUN_ON} />
}
