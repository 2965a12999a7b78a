import type { Place, TestedPage, Violation } from '../scan/tested-pages'

/** One accessibility fault in one place, such as the site's menu, however many pages repeat it. */
export interface Barrier {
  /** Where it is, in words: "In the navigation menu". */
  place: string
  /** A few of its elements. */
  selectors: string[]
  /** The most elements that any one page has. */
  count: number
  /** True if it shows only at phone width. */
  phoneOnly: boolean
  /** The path is from the site's origin, as the scan gave it. The label reads "Home page". */
  pages: { path: string; label: string }[]
}

/** One rule's failures on one page, as one test saw them. */
interface Sighting {
  page: TestedPage
  onPhone: boolean
  violations: Violation[]
}

const MAX_SELECTORS = 5

const PLACES: Record<Place, string> = {
  menu: 'In the navigation menu',
  header: 'In the header',
  footer: 'In the footer',
  sidebar: 'In the sidebar',
  document: 'In the page as a whole',
  content: 'In the main content',
  other: 'In the body of the page',
}

const PAGE_KINDS: Record<TestedPage['kind'], string> = {
  home: 'Home page',
  search: 'Search results',
  product: 'Product',
  archive: 'Archive page',
  post: 'Post',
  page: 'Page',
}

/** The scan holds no titles, so posts are told apart by id. */
export function labelOf({ kind, path }: TestedPage) {
  const id = /[?&](?:p|page_id)=(\d+)$/.exec(path)?.[1]
  return id ? `${PAGE_KINDS[kind]} ${id}` : PAGE_KINDS[kind]
}

/** Names a barrier with no count, position or page, so that it is the same in the next scan. */
function nameOf({ place, pattern }: Violation) {
  const isOnEveryPage = place !== 'content' && place !== 'other'
  return isOnEveryPage ? PLACES[place] : `${PLACES[place]}\n${pattern}`
}

/** Lists only repeat a post, and change with every new one, so its own page comes before them. */
const isList = ({ page }: Sighting) => Number(['home', 'search', 'archive'].includes(page.kind))

/** One rule's barriers by name, those on the most pages first. */
export function groupBarriers(sightings: Sighting[]): Map<string, Barrier> {
  const barriers = new Map<string, Barrier>()
  for (const { page, onPhone, violations } of [...sightings].sort(
    (a, b) => isList(a) - isList(b),
  )) {
    const counts = new Map<string, number>()
    for (const found of violations) {
      const name = nameOf(found)
      const count = (counts.get(name) ?? 0) + found.count
      const known = barriers.get(name)
      const pages = known?.pages ?? []
      if (!pages.some(({ path }) => path === page.path)) {
        pages.push({ path: page.path, label: labelOf(page) })
      }
      const selectors = new Set([...(known?.selectors ?? []), ...found.selectors])
      counts.set(name, count)
      barriers.set(name, {
        place: PLACES[found.place],
        selectors: [...selectors].slice(0, MAX_SELECTORS),
        count: Math.max(count, known?.count ?? 0),
        phoneOnly: onPhone && (known?.phoneOnly ?? true),
        pages,
      })
    }
  }
  return new Map([...barriers].sort(([, a], [, b]) => b.pages.length - a.pages.length))
}
