import type { ReactElement } from 'react'

const PATHS = {
  tool: 'M5.5 2C4 2 3.6 2.8 3.6 4v1.9C3.6 7.1 2.8 8 1.5 8c1.3 0 2.1.9 2.1 2.1V12c0 1.2.4 2 1.9 2M10.5 2c1.5 0 1.9.8 1.9 2v1.9c0 1.2.8 2.1 2.1 2.1-1.3 0-2.1.9-2.1 2.1V12c0 1.2-.4 2-1.9 2M6.7 5.8 10 8l-3.3 2.2z',
  add: 'M8 3v10M3 8h10',
  back: 'M10 3 5 8l5 5',
  close: 'm4 4 8 8M12 4l-8 8',
  edit: 'm2.5 13.5.7-3.2 7.6-7.6a1.7 1.7 0 0 1 2.5 2.5l-7.6 7.6zM9.8 3.7l2.5 2.5',
  duplicate:
    'M7 5.5h5a1.5 1.5 0 0 1 1.5 1.5v5a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 12V7A1.5 1.5 0 0 1 7 5.5M2.5 10V4.5a2 2 0 0 1 2-2H10',
  remove: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9M6.7 7v4M9.3 7v4',
  restore: 'M2.5 3v3h3M2.8 6a5.5 5.5 0 1 1-.2 3M8 5.3v3l2 1.2',
  eject: 'M8 3l5 6H3zM3 12.5h10',
  expand: 'M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9',
  shrink: 'M13 7H9V3M13.5 2.5 9 7M3 9h4v4M2.5 13.5 7 9',
  run: 'M5 3l8 5-8 5z',
  stop: 'M4 4h8v8H4z',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="ct-icon" viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  )
}

interface IconButtonProps {
  readonly icon: IconName
  readonly label: string
  /** For a button that opens and closes something. */
  readonly isExpanded?: boolean
  readonly onClick: () => void
}

export function IconButton({ icon, label, isExpanded, onClick }: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`ct-icon-button ct-${icon}`}
      aria-label={label}
      title={label}
      aria-expanded={isExpanded}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )
}
