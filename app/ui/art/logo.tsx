import { Shield } from 'lucide-react'
import brand from '~/generated/brand'

/** The owner's logo. The build writes its class, from owner/brand.yaml. */
export function Logo({ className = '' }: { className?: string }) {
  return <span className={`logo text-accent ${className}`.trim()} />
}

/** For a flex row. A logo that spells the name leaves the words to screen readers. */
export function LogoAndName({ name }: { name: string }) {
  return (
    <>
      <Logo />
      <span className={brand.showName ? 'line-clamp-2 leading-tight' : 'sr-only'}>{name}</span>
    </>
  )
}

/** A small mark that takes any color: the logo, unless that is wide or has colors of its own. */
export const Emblem = () => (brand.isEmblem ? <Logo className="size-6" /> : <Shield />)
