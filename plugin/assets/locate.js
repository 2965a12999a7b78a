// Says where an element is, using only the words that the plugin allows: axe-core's own selectors
// quote classes, links and alt text. src/accessibility/locator.php does the same for markup.
window.careAuditLocator = ({ tags, words, places, landmarks }) => {
  const MAX_STEPS = 8
  // The toolbar is one more div in the body once the owner has signed in.
  const VISITOR_DIV = 'div:not(#wpadminbar)'

  const isAllowed = (name) => name.split(/[-_]+/).every((word) => words.includes(word))
  const tagOf = ({ localName }) => (tags.includes(localName) ? localName : '*')
  // Not .id, which a form's field of that name hides.
  const idOf = (node) => node.getAttribute('id') ?? ''
  const isUnique = (css, node) => node.ownerDocument.querySelectorAll(css).length === 1

  function step(node) {
    const tag = tagOf(node)
    if (tag === 'html' || tag === 'body') return tag
    if (isAllowed(idOf(node))) return `${tag}#${idOf(node)}`
    const name = [...node.classList].find(isAllowed)
    return name ? `${tag}.${name}` : tag
  }

  function positioned(node) {
    const [css, tag] = [step(node), tagOf(node)]
    const siblings = [...node.parentElement.children]
    if (siblings.filter((it) => it.matches(css)).length === 1) return css
    const position = siblings.filter((it) => it.matches(tag)).indexOf(node) + 1
    return `${css}:nth-${tag === '*' ? 'child' : 'of-type'}(${position})`
  }

  const isAnchor = (node) => step(node) !== tagOf(node) || landmarks.includes(node.localName)

  /** From a child of the body down to the element. Empty for what is not inside the body. */
  function chainOf(element) {
    const chain = []
    for (let node = element; node; node = node.parentElement) {
      if (node.localName === 'body') return chain.reverse()
      chain.push(node)
    }
    return []
  }

  /** The nearest ancestor that needs no position, or else a child of the body. */
  function rootOf(chain) {
    const depth = chain.findLastIndex((node) => isAnchor(node) && isUnique(step(node), node))
    if (depth >= 0) return [depth, step(chain[depth])]
    const css = positioned(chain[0])
    if (chain[0].localName !== 'div') return [0, `body > ${css}`]
    const stable = css.replace(/:nth-of-type\((\d+)\)/, `:nth-child($1 of ${VISITOR_DIV})`)
    return [0, `body > ${css === 'div' ? VISITOR_DIV : stable}`]
  }

  function placeMarkedBy(node) {
    const names = [idOf(node), ...node.classList].map((name) => `.${name}`)
    const marks = [node.localName, `@${node.getAttribute('role')}`, ...names]
    return Object.keys(places).find((place) => places[place].some((it) => marks.includes(it)))
  }

  return {
    /** The outermost marked part of the page that holds it. A header's menu is the menu. */
    place(element) {
      const chain = chainOf(element)
      if (chain.length === 0) return 'document'
      const found = chain.map(placeMarkedBy).filter(Boolean)
      return found[0] === 'header' && found.includes('menu') ? 'menu' : (found[0] ?? 'other')
    },

    /** What kind of element it is, with no positions, so that its repeats have the same. */
    pattern(element) {
      const anchor = chainOf(element).slice(0, -1).findLast(isAnchor)
      return anchor ? `${step(anchor)} ${step(element)}` : step(element)
    },

    /** Its root, and as few steps below that as single it out. */
    selector(element) {
      const chain = chainOf(element)
      if (chain.length === 0) return step(element)
      const [depth, root] = rootOf(chain)
      const below = chain.slice(depth + 1)
      if (below.length === 0) return root
      const steps = []
      let css = `${root} ${step(element)}`
      while (below.length > 0 && steps.length < MAX_STEPS && !isUnique(css, element)) {
        steps.unshift(positioned(below.pop()))
        css = `${root}${below.length > 0 ? ' ' : ' > '}${steps.join(' > ')}`
      }
      return css
    },
  }
}
