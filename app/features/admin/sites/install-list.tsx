import { staffSitePath } from '~/features/care/paths'
import { plural, sentenceCase } from '~/platform/text'
import type { Installs } from './find-installs.server'

function Row(install: Installs['installs'][number]) {
  const { siteId, site, customer, type, slug, name, version, active, age } = install
  return (
    <a
      href={staffSitePath(siteId)}
      className="grid grid-cols-1 items-center gap-x-4 gap-y-1.5 px-4 py-3 wrap-anywhere -outline-offset-3 hover:bg-raised sm:grid-cols-2 lg:grid-cols-[1fr_1fr_11rem_5.5rem]"
    >
      <span className="min-w-0">
        <span className="block font-semibold">{site}</span>{' '}
        <span className="block text-small text-muted">{customer}</span>
      </span>{' '}
      <span className="min-w-0 text-small">
        <span className="block font-medium">{name}</span>{' '}
        <span className="block text-muted">
          {sentenceCase(type)} · {slug}
        </span>
      </span>{' '}
      <span className="min-w-0 text-small tabular-nums">
        <span className="block font-medium">{version ? `Version ${version}` : 'No version'}</span>{' '}
        <span className="block text-muted">Seen {age.replace('Just', 'just')}</span>
      </span>{' '}
      <span className="lg:text-right">
        <span
          className={`badge whitespace-nowrap ${active ? 'bg-tint text-success' : 'border-dashed text-muted'}`}
        >
          {active ? 'Active' : 'Inactive'}
        </span>
      </span>
    </a>
  )
}

export function InstallList({ totals, installs }: Installs) {
  return (
    <section aria-labelledby="installs">
      <h2 id="installs" className="mb-3 font-semibold">
        {plural(totals.installs, 'match', 'matches')} on {plural(totals.sites, 'site')},{' '}
        {totals.active.toLocaleString('en-US')} active
      </h2>
      <ul className="divide-y divide-line overflow-hidden rounded-xl border border-line bg-surface">
        {installs.map((install, index) => (
          <li key={index}>
            <Row {...install} />
          </li>
        ))}
      </ul>
    </section>
  )
}
