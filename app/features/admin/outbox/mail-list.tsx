import type { ReactNode } from 'react'
import { plural, sentenceCase } from '~/platform/text'
import type { LoggedMail } from './mail-log.server'

function colorOf({ status }: LoggedMail) {
  if (status === 'failed') return 'text-danger'
  return status === 'waiting' || status === 'held' ? 'text-warning' : 'text-muted'
}

const isDropped = ({ status }: LoggedMail) => status === 'dismissed' || status === 'expired'

type Props = { mail: LoggedMail[]; actions?: (mail: LoggedMail) => ReactNode }

export function MailList({ mail, actions }: Props) {
  if (mail.length === 0) return <p className="text-small text-muted">There is no mail.</p>
  return (
    <ul className="rows wrap-anywhere">
      {mail.map((one) => (
        <li key={one.id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <div className="min-w-0 grow basis-72 text-small">
            <p className="flex items-start justify-between gap-4 text-body font-medium">
              {one.subject}{' '}
              {!actions && (
                <span className={`badge shrink-0 ${colorOf(one)}`}>{sentenceCase(one.status)}</span>
              )}
            </p>
            <p className="text-muted">
              To {one.to} · {one.time}
            </p>
            {one.reason && (
              <p className={isDropped(one) ? 'text-muted' : 'text-danger'}>{one.reason}</p>
            )}
            {one.explanation && <p className={colorOf(one)}>{one.explanation}</p>}
            {one.nextTry && (
              <p className="text-muted">
                Tried {plural(one.attempts, 'time')}. Next try: {one.nextTry}.
              </p>
            )}
          </div>
          {actions?.(one)}
        </li>
      ))}
    </ul>
  )
}
