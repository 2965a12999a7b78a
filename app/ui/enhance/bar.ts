const OPAQUE_PAST_PX = 20

export function enhanceBar() {
  const update = () =>
    document.documentElement.toggleAttribute('data-at-top', scrollY <= OPAQUE_PAST_PX)
  addEventListener('scroll', update, { passive: true })
  requestAnimationFrame(update)

  // Voice control presses the button without focusing it, and the menu hides while focus is elsewhere.
  addEventListener('click', ({ target }) => {
    if (target instanceof Element) target.closest<HTMLElement>('[popovertarget=menu]')?.focus()
  })

  // The open menu closes when a link is chosen, and before it could cover what has focus.
  function closeMenuIf(shouldClose: (target: Element) => boolean) {
    return ({ target }: Event) => {
      const menu = document.getElementById('menu')
      if (target instanceof Element && shouldClose(target) && menu?.matches(':popover-open')) {
        menu.hidePopover()
      }
    }
  }
  addEventListener(
    'click',
    closeMenuIf((target) => Boolean(target.closest('#menu a'))),
  )
  addEventListener(
    'focusin',
    closeMenuIf((target) => !target.closest('header')),
  )
}
