import type { Locator } from 'playwright-core'

/** Each text inside `root` whose contrast is below WCAG's 4.5:1, with its ratio. Disabled controls are exempt. */
export const faintText = (root: Locator): Promise<string[]> =>
  root.evaluate((top) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
    /** Paints a colour over what is there, and gives the luminance of the result. */
    function paint(color: string, opacity = 1): number {
      Object.assign(canvas, { fillStyle: color, globalAlpha: opacity }).fillRect(0, 0, 1, 1)
      const [red = 0, green = 0, blue = 0] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (byte) =>
        byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
      )
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    return [top, ...top.querySelectorAll('*')].flatMap((element) => {
      const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('')
      const text = own.trim() || element.getAttribute('placeholder')
      if (!text || !element.checkVisibility({ opacityProperty: true }) || element.closest(':disabled')) return []
      const layers: CSSStyleDeclaration[] = []
      for (let at: Element | null = element; at; at = at.parentElement) layers.unshift(getComputedStyle(at))
      const behind = ['white', ...layers.map((style) => style.backgroundColor)].map((color) => paint(color)).at(-1)!
      const opacity = layers.reduce((product, style) => product * Number(style.opacity), 1)
      const front = paint(getComputedStyle(element, own.trim() ? null : '::placeholder').color, opacity)
      const ratio = (Math.max(front, behind) + 0.05) / (Math.min(front, behind) + 0.05)
      return ratio < 4.5 ? [`${ratio.toFixed(2)}: ${text.slice(0, 60)}`] : []
    })
  })
