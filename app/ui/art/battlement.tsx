/** A castle wall, drawn out as a horizon. */
export function Battlement() {
  const wall = (top: number, merlon: number, offset: number) =>
    `M${-offset} ${top}${`h${merlon}v${merlon / 2}h${merlon * 0.6}v${-merlon / 2}`.repeat(Math.ceil(1300 / (merlon * 1.6)))}V130H${-offset}Z`
  return (
    <svg
      viewBox="0 0 1200 120"
      preserveAspectRatio="xMidYMin slice"
      className="block h-20 w-full text-accent sm:h-28 forced-colors:hidden"
      aria-hidden="true"
    >
      <g fill="currentColor" stroke="currentColor" strokeOpacity=".25">
        <path d={wall(10, 40, 20)} fillOpacity=".05" />
        <path d={wall(58, 70, 51)} fillOpacity=".09" />
      </g>
    </svg>
  )
}
