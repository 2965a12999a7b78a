type Props = { x: number; y: number; number: number; color: string }

/** Marks the spot in a drawing that an entry of its legend explains. */
export const Pin = ({ x, y, number, color }: Props) => (
  <g transform={`translate(${x} ${y})`} className={color} fill="currentColor">
    <circle r="18" opacity=".18" />
    <circle r="11" />
    <text y="4.5" textAnchor="middle" fontSize="13" className="fill-canvas font-semibold">
      {number}
    </text>
  </g>
)
