import type { Industry } from '~/content/industries'

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

const windows = (x: number, y: number, across: number, down: number, step = 20) =>
  repeat(
    across * down,
    (i) => `M${x + (i % across) * step} ${y + Math.floor(i / across) * step}h9v9h-9z`,
  )

const pylon = (x: number) =>
  `M${x - 30} 220l22-120v-44l8-20 8 20v44l22 120M${x - 38} 72l30-12h16l30 12zM${x - 46} 104l38-12h16l38 12zM${x - 8} 104l22 30-34 38 50 48M${x + 8} 104l-22 30 34 38-50 48`

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`

/** Each scene has solid shapes, fine detail, and one thing picked out in the accent color. */
const scenes: Record<Industry['slug'], { solid: string; detail: string; accent: string }> = {
  manufacturing: {
    solid:
      'M40 220V70h22l4 70h10l4-100h22l6 100v80zM108 220v-80l56-36v36l56-36v36l56-36v116zM330 220v-14h48v14z',
    detail: `${windows(126, 160, 7, 1)}M170 220v-32h44v32M192 188v32M41 84h21M80 56h22M290 196h24v24h-24zM412 194h26v26h-26z`,
    accent: `M354 206v-24M349 168l-17-52M338 104l70-16M420 94l5 40M413 154v-14l12-6 12 6v14${ring(354, 174, 8)}${ring(330, 108, 8)}${ring(416, 86, 8)}`,
  },
  energy: {
    solid: 'M384 220l4-126h6l4 126zM310 220v-30h48v30z',
    detail: `${pylon(90)}${pylon(236)}${windows(320, 200, 2, 1)}`,
    accent: `M128 72q35 26 70 0M136 104q27 22 54 0M20 88q18 -2 32-16M282 104q20 70 52 86${ring(391, 88, 6)}M391 82V24l8 40zM396 91l51 29-39-13zM386 91l-51 29 31-27z`,
  },
  government: {
    solid: 'M50 220v-68h120v68zM310 220v-68h120v68zM170 220v-84h140v84zM160 136l80-30 80 30z',
    detail: `${windows(66, 168, 5, 2)}${windows(326, 168, 5, 2)}${repeat(6, (i) => `M${186 + i * 20} 146v60h8v-60z`)}M170 206h140M162 213h156`,
    accent:
      'M200 120V92h80v28M204 92a36 40 0 0 1 72 0M222 92q2-30 18-40 16 10 18 40M240 52V18h24l-6 7 6 7h-24',
  },
  financial: {
    solid:
      'M40 220v-70h60v70zM108 220V110h64v110zM180 220v-88h56v88zM244 220V84h64v136zM322 220v-58h118v58zM314 162l67-30 67 30z',
    detail: `${windows(56, 166, 2, 2)}${windows(125, 126, 2, 4)}${windows(194, 148, 2, 3)}${windows(261, 100, 2, 5)}${repeat(5, (i) => `M${337 + i * 20} 172v38h8v-38z`)}`,
    accent: `M44 118l92-42 70 22 70-48 56 14 88-36M402 24l18 4-10 16${ring(136, 76, 4)}${ring(206, 98, 4)}${ring(276, 50, 4)}`,
  },
  legal: {
    solid:
      'M196 220l14-18h60l14 18zM40 220V130h22v90zM62 220V144h26v76zM88 220V136h20v84zM360 220v-20h84v20zM368 200v-18h70v18z',
    detail:
      'M40 146h22M40 204h22M62 160h26M62 204h26M88 152h20M88 204h20M376 200v20M382 182v18M164 70l-32 74M164 70l32 74M316 70l-32 74M316 70l32 74',
    accent: `M240 202V52M156 70q50-2 84-14 34 12 84 14${ring(240, 42, 10)}M126 144h76q-6 24-38 24t-38-24zM278 144h76q-6 24-38 24t-38-24z`,
  },
  medical: {
    solid: 'M80 220v-96h100v96zM300 220v-96h100v96zM180 220V50h120v170z',
    detail: `${windows(96, 142, 4, 3)}${windows(316, 142, 4, 3)}${windows(195, 134, 5, 2)}M220 220v-36h40v36M240 184v36M172 50h136`,
    accent:
      'M232 68h16v16h16v16h-16v16h-16v-16h-16V84h16zM30 88h58l10-22 16 42 12-30 6 10h34M314 88h34l10-22 16 42 12-30 6 10h58',
  },
}

export function IndustryArt({ slug, className }: { slug: Industry['slug']; className?: string }) {
  const { solid, detail, accent } = scenes[slug]
  return (
    <svg viewBox="0 0 480 240" className={className} aria-hidden="true">
      <g fill="none" strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round">
        <path d={solid} className="fill-raised stroke-edge" />
        <path d={`${detail}M12 220h456`} className="stroke-edge" />
        <path d={accent} strokeWidth="2" className="stroke-accent" />
      </g>
    </svg>
  )
}
