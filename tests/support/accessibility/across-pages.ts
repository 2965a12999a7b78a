import type { HTMLElement } from 'node-html-parser'
import type { Findings } from './findings'

type Link = { href: string; name: string }

const linksIn = (page: HTMLElement, selector: string): Link[] =>
  page.querySelectorAll(`${selector} a[href]`).map((link) => ({
    href: link.getAttribute('href')?.replace(/[?#].*/, '') ?? '',
    name: link.getAttribute('aria-label') ?? link.text.trim(),
  }))

/** The links that every page repeats, in their order. */
const shellLinks = (page: HTMLElement) => [...linksIn(page, '.bar'), ...linksIn(page, 'footer')]

const HELP_PATH = '/contact'

/** WCAG 3.2.3, 3.2.4 and 3.2.6: a page against the home page, as the same visitor gets it. */
export function consistencyFindings(page: HTMLElement, home: HTMLElement): Findings {
  const [links, usual] = [shellLinks(page), shellLinks(home)]
  const order = (some: Link[]) => some.map(({ href }) => href).join(' ')
  const helpAt = (some: Link[]) => some.findIndex(({ href }) => href === HELP_PATH)
  const namesOf = (path: string) => usual.filter(({ href }) => href === path).map((it) => it.name)
  return {
    'navigation order':
      links.length > 0 && order(links) === order(usual)
        ? []
        : ['the navigation differs from the home page’s'],
    'consistent names': links
      .filter(({ href, name }) => namesOf(href).length > 0 && !namesOf(href).includes(name))
      .map(({ href, name }) => `${href} is called "${name}" here only`),
    'help link':
      helpAt(links) >= 0 && helpAt(links) === helpAt(usual)
        ? []
        : ['the contact link is missing or has moved'],
  }
}

/** WCAG 2.4.5. The site-wide navigation is one way to a page, and each page that links it another. */
export function reachabilityProblems(path: string, pages: Map<string, HTMLElement>) {
  const leadsHere = (links: Link[]) => links.some(({ href }) => href === path)
  const others = [...pages].filter(([other]) => other !== path).map(([, page]) => page)
  const ways =
    Number(others.some((page) => leadsHere(shellLinks(page)))) +
    others.filter((page) => leadsHere(linksIn(page, 'main'))).length
  return ways >= 2 ? [] : [`there are fewer than two ways to ${path}`]
}
