import { SearchBox } from '../components/search-box'
import { sourceLabel, sources } from '../labels'
import type { Filter } from './filter.server'

const LABEL = 'grid min-w-0 grid-cols-1 gap-1 text-small font-medium'

export function FilterForm({ filter }: { filter: Partial<Filter> }) {
  const { q, status, source, from, to } = filter
  return (
    <form method="get" action="/admin" role="search">
      {status && <input type="hidden" name="status" value={status} />}
      <SearchBox label="Name, company, email or website" q={q} />
      <details open={Boolean(source ?? from ?? to)}>
        <summary className="w-fit py-3 text-small font-semibold text-muted hover:text-ink">
          Source and dates
        </summary>
        <div className="grid grid-cols-1 items-end gap-3 pb-2 min-[24rem]:grid-cols-2 md:grid-cols-4">
          <label className={LABEL}>
            From (UTC)
            <input type="date" name="from" defaultValue={from} className="input text-body" />
          </label>
          <label className={LABEL}>
            To (UTC)
            <input type="date" name="to" defaultValue={to} className="input text-body" />
          </label>
          <div className={LABEL}>
            <label htmlFor="source">Source</label>
            <select id="source" name="source" defaultValue={source} className="input text-body">
              <option value="">Every source</option>
              {sources.map((one) => (
                <option key={one} value={one}>
                  {sourceLabel(one)}
                </option>
              ))}
            </select>
          </div>
          <button type="submit" className="btn btn-secondary">
            Apply Filters
          </button>
        </div>
      </details>
    </form>
  )
}
