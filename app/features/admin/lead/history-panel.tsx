import { Panel } from '../components/panel'
import type { LeadView } from './load-lead.server'

export function HistoryPanel({ history }: Pick<LeadView, 'history'>) {
  return (
    <Panel title="History">
      {history.length === 0 ? (
        <p className="text-small text-muted">Nobody has followed up yet.</p>
      ) : (
        <ol className="rows wrap-anywhere">
          {history.map(({ id, heading, note, actor, time, about }) => (
            <li key={id}>
              <p className={note ? 'whitespace-pre-line' : 'font-semibold'}>{note ?? heading}</p>
              <p className="text-small text-muted">
                {[actor, time, about].filter(Boolean).join(' · ')}
              </p>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  )
}
