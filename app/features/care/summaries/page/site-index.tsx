import { colorOf } from '~/features/audit/report/page/grade-dial'
import type { SiteMonth } from '../summary'
import { figuresLine } from '../wording'
import { Section } from './summary-section'

export const siteAnchor = (index: number) => `site-${index + 1}`

export function SiteIndex({ sites }: { sites: SiteMonth[] }) {
  return (
    <Section title="By site">
      <ul className="divide-y divide-line rounded-2xl border border-line bg-surface">
        {sites.map(({ name, figures, after }, index) => (
          <li
            key={index}
            className="flex break-inside-avoid flex-wrap items-center gap-x-6 px-5 py-2 max-sm:pb-4 print:py-1.5"
          >
            <a
              href={`#${siteAnchor(index)}`}
              className="link flex min-h-11 min-w-0 grow basis-56 items-center font-semibold wrap-anywhere print:min-h-0 print:no-underline"
            >
              {name}
            </a>
            <span className="text-small text-muted max-sm:order-last max-sm:w-full">
              {figuresLine(figures)}{' '}
            </span>
            <span className={`badge ${colorOf(after?.grade ?? null)}`}>
              {after?.grade ? `Grade ${after.grade.letter}` : 'No grade'}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  )
}
