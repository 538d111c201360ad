import css from './narrow-settings.css'

/**
 * DSH's settings dialog keeps its menu at the side at any width, which leaves a page 106 px on a phone. While a page
 * that renders this is shown, the menu goes above it.
 */
export const NarrowSettings = () => <style data-narrow-settings>{css}</style>
