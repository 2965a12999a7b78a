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
