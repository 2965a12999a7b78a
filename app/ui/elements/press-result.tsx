/** Says what a press did, for a button that only changes its label: Orca does not notice that. */
export const PressResult = ({ message }: { message: string }) => (
  <p aria-live="polite" aria-atomic className="sr-only">
    {message}
  </p>
)
