/** Text that may quote a command. A line never breaks at the hyphens of an option such as `--all`. */
export const WholeOptions = ({ text }: { text: string }) =>
  text.split(/(\B--?\w\S*)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="inline-block">
        {part}
      </span>
    ),
  )
