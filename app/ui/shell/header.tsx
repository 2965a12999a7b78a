import { useLocation } from '@remix-run/react'
import { Menu } from 'lucide-react'
import { Logo } from '../art/logo'
import { PrimaryLink } from '../elements/links'
import { useSite } from './site'
import { ThemeToggle } from './theme-toggle'

const sections = [
  { label: 'Audit', href: '/audit' },
  { label: 'Plans', href: '/plans' },
  { label: 'Industries', href: '/industries' },
  { label: 'Resources', href: '/resources' },
]

function ariaCurrent(pathname: string, href: string) {
  if (pathname === href) return 'page'
  return pathname.startsWith(`${href}/`) ? 'true' : undefined
}

export function Header() {
  const { name, visitor } = useSite()
  const { pathname } = useLocation()
  const account = visitor
    ? { label: 'Account', href: '/account' }
    : { label: 'Sign in', href: '/auth' }
  return (
    <header className="bar">
      <div className="wrap flex h-bar items-center justify-between gap-2">
        <a href="/" className="flex min-h-11 min-w-11 items-center gap-2.5 text-subheading">
          <Logo name={name} />
          <span className="sr-only"> home</span>
        </a>
        <div className="flex items-center gap-1 lg:gap-3">
          <nav aria-label="Main" className="flex">
            <button type="button" popovertarget="menu" className="bar-item gap-2 lg:hidden">
              <Menu />
              <span className="max-[22rem]:sr-only">Menu</span>
            </button>
            <div id="menu" popover="auto" className="menu">
              <ul className="flex flex-col gap-1 lg:flex-row lg:items-center">
                {[...sections, account].map(({ label, href }) => (
                  <li key={href}>
                    <a
                      href={href}
                      aria-current={ariaCurrent(pathname, href)}
                      className="bar-item max-lg:w-full max-lg:justify-start"
                    >
                      {label}
                    </a>
                  </li>
                ))}
                <li className="max-lg:px-3 max-lg:pt-2 lg:pl-3">
                  <PrimaryLink href="/audit" className="btn-small max-lg:w-full">
                    Get Started
                  </PrimaryLink>
                </li>
              </ul>
            </div>
          </nav>
          <ThemeToggle />
        </div>
      </div>
    </header>
  )
}
