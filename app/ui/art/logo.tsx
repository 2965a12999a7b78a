import brand from '~/generated/brand'

/** For a flex row. A logo that spells the name leaves the words to screen readers. */
export function Logo({ name }: { name: string }) {
  return (
    <>
      {/* The build writes this class, from owner/brand.yaml. */}
      <span className="logo text-accent" />
      <span className={brand.showName ? 'line-clamp-2 leading-tight' : 'sr-only'}>{name}</span>
    </>
  )
}
