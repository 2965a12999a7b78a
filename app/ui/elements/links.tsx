import type { ComponentProps } from 'react'
import { dialogAt } from '~/platform/http/dialogs'

/** A link to a dialog says so, and gets focus back when the dialog closes. */
export const linkTo = (href: string) =>
  ({
    href,
    'aria-haspopup': href.startsWith('/') && dialogAt(href) ? 'dialog' : undefined,
  }) as const

type Props = ComponentProps<'a'> & { href: string }

const styledLink = (style: string) =>
  function Link({ href, className, children, ...link }: Props) {
    return (
      <a {...linkTo(href)} className={className ? `${style} ${className}` : style} {...link}>
        {children}
      </a>
    )
  }

/** Within a sentence. */
export const TextLink = styledLink('link')
/** On a line of its own, with a full-size target. */
export const ActionLink = styledLink('link-action')
export const PrimaryLink = styledLink('btn btn-primary')
export const SecondaryLink = styledLink('btn btn-secondary')
