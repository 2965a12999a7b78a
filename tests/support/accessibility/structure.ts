/** What axe leaves to a person but a script can still judge. It runs inside the page. */
export function structureProblems() {
  const problems: string[] = []
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)]
  const textOf = (element: Element) =>
    (element.getAttribute('aria-label') ?? element.textContent ?? '').replace(/\s+/g, ' ').trim()

  if (all('h1').length !== 1) problems.push('there is not exactly one h1')

  // 1.2, 1.4.2, 1.4.5, 2.5.7 and 3.2.5 hold because none of these is used.
  for (const element of all('audio, video, img, canvas, [draggable=true], meta[http-equiv]')) {
    problems.push(`needs checking by a person: ${element.outerHTML.slice(0, 80)}`)
  }

  // 2.4.8. The home page, a dialog and an error page are not places in the hierarchy.
  const isPlace = location.pathname !== '/' && all('dialog, [data-error-page]').length === 0
  if (isPlace && all('[aria-current]').length === 0)
    problems.push('nothing says where this page is')

  // 2.4.9 and 3.2.5.
  const targets = new Map<string, string>()
  for (const link of all('a[href]') as HTMLAnchorElement[]) {
    if (link.closest('[inert]')) continue
    const text = textOf(link).toLowerCase()
    const isVague =
      /^(here|click here|more|read more|learn more|link|details|view|open|change|edit)$/
    if (isVague.test(text)) problems.push(`the link "${text}" needs its context`)
    if ((targets.get(text) ?? link.href) !== link.href)
      problems.push(`"${text}" leads to two places`)
    targets.set(text, link.href)
    if (link.target === '_blank' && !text.includes('new tab'))
      problems.push(`"${text}" opens a tab unannounced`)
  }

  // 2.4.10.
  for (const section of all('main section:not(.table-frame)')) {
    if (!section.querySelector('h1, h2, h3, h4'))
      problems.push(`no heading: ${textOf(section).slice(0, 60)}`)
  }

  // 4.1.3: focus announces a notice by its name. A live region would announce it again.
  const live = all('[role=alert], [role=status], [aria-live]')
  if (all('[data-notice]').length > 1) problems.push('there is more than one notice')
  for (const notice of all('[data-notice]')) {
    const title = notice.dataset.notice ?? ''
    const label = document.getElementById(notice.getAttribute('aria-labelledby') ?? '')
    if (!notice.matches('[role=group][tabindex]') || label?.textContent !== title)
      problems.push('the notice cannot announce its title by taking focus')
    if (live.some((region) => textOf(region).includes(title)))
      problems.push('a live region would announce the notice again')
  }
  return problems
}
