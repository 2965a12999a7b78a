import type { ReactNode } from 'react'
import { SecondaryLink, TextLink } from '~/ui/elements/links'
import { Pager } from '../components/list-controls'
import { Panel } from '../components/panel'
import type { Mentions } from './mentions.server'

type Props = Mentions & { children: ReactNode }

export function MentionsPanel({ rows, total, previous, next, children }: Props) {
  return (
    <Panel title={`Mentions in other people’s text (${total.toLocaleString('en-US')})`}>
      <div className="grid grid-cols-1 gap-4">
        <p className="max-w-3xl text-muted">{children}</p>
        {rows.length > 0 && (
          <ul id="mentions" className="rows">
            {rows.map(({ label, owner, parts, editPath }) => (
              <li key={editPath} className="flex items-center justify-between gap-4">
                <div className="min-w-0 wrap-anywhere">
                  <p className="text-small text-muted">
                    {label}
                    {owner && (
                      <>
                        {': '}
                        <TextLink href={owner.href}>{owner.name}</TextLink>
                      </>
                    )}
                  </p>
                  <p className="whitespace-pre-line">
                    {parts.map((part, at) =>
                      at % 2 ? (
                        <mark
                          key={at}
                          className="rounded-sm bg-warning/20 px-0.5 font-semibold text-ink forced-colors:bg-[Mark]"
                        >
                          {part}
                        </mark>
                      ) : (
                        part
                      ),
                    )}
                  </p>
                </div>
                <SecondaryLink href={editPath} className="btn-small shrink-0">
                  Edit
                  <span className="sr-only">
                    : {label}
                    {owner && `, ${owner.name}`}
                  </span>
                </SecondaryLink>
              </li>
            ))}
          </ul>
        )}
        <Pager back={{ label: 'Previous', href: previous }} on={{ label: 'Next', href: next }} />
      </div>
    </Panel>
  )
}
