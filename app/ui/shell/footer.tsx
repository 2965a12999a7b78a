import { footerLinks } from '~/content/footer-links'
import ownerPages from '~/generated/page-links'
import { legalDetails } from '~/platform/firm'
import { Logo } from '../art/logo'
import { linkTo } from '../elements/links'
import { useSite } from './site'

const columns: typeof footerLinks = {
  ...footerLinks,
  Company: [
    ...(footerLinks.Company ?? []),
    ...ownerPages.map(({ title, path }): [string, string] => [title, path]),
  ],
}

export function Footer() {
  const { name } = useSite()
  return (
    <footer className="border-t border-line bg-surface print:hidden">
      <div className="wrap grid gap-10 py-14 lg:grid-cols-[1fr_2.6fr]">
        <div className="max-w-xs">
          <p className="flex items-center gap-2.5 text-subheading">
            <Logo name={name} />
          </p>
          <p className="mt-4 text-small text-muted">
            Managed WordPress security and accessibility care for enterprises and regulated
            organizations.
          </p>
          <p className="mt-4 text-small text-muted">
            This site has no trackers, and its forms work without JavaScript.
          </p>
          {legalDetails.length > 0 && (
            <p className="mt-4 text-small whitespace-pre-line text-muted">
              {legalDetails.join('\n')}
            </p>
          )}
        </div>
        <nav aria-label="Footer" className="grid grid-cols-2 gap-x-6 gap-y-8 md:grid-cols-4">
          {Object.entries(columns).map(([heading, links]) => (
            <div key={heading} className="text-small">
              <h2 className="mb-2 font-semibold">{heading}</h2>
              <ul>
                {links.map(([label, href]) => (
                  <li key={href}>
                    <a
                      {...linkTo(href)}
                      className="flex min-h-11 py-1.5 items-center text-muted hover:text-ink"
                    >
                      {label}
                    </a>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
      </div>
    </footer>
  )
}
