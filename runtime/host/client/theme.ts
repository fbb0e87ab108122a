/** The page's body has this attribute while the theme is dark. */
export const DARK_THEME_ATTRIBUTE = 'data-ds-dark-theme'
