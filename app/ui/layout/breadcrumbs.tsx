import { JsonLd } from '../head/json-ld'
import { useSite } from '../shell/site'

/** The pages above this one, then this page's own label. Home is added. */
export type Trail = [...{ label: string; href: string }[], string]

export function Breadcrumbs({ trail }: { trail: Trail }) {
  const { url } = useSite()
  const crumbs = [{ label: 'Home', href: '/' }, ...trail].map((crumb) =>
    typeof crumb === 'string' ? { label: crumb, href: undefined } : crumb,
  )
  return (
    <nav aria-label="Breadcrumb" className="text-small text-muted print:hidden">
      <ol className="flex flex-wrap items-center gap-x-2">
        {crumbs.map(({ label, href }) =>
          href ? (
            <li key={href} className="flex items-center gap-2">
              <a
                href={href}
                className="-mx-1.5 flex min-h-11 min-w-11 items-center justify-center px-1.5 wrap-anywhere hover:underline"
              >
                {label}
              </a>
              <span aria-hidden="true">/</span>
            </li>
          ) : (
            <li
              key="here"
              aria-current="page"
              className="min-w-0 font-medium wrap-anywhere text-ink"
            >
              {label}
            </li>
          ),
        )}
      </ol>
      <JsonLd
        data={{
          '@type': 'BreadcrumbList',
          itemListElement: crumbs.map(({ label, href }, index) => ({
            '@type': 'ListItem',
            position: index + 1,
            name: label,
            item: href && url + href,
          })),
        }}
      />
    </nav>
  )
}
