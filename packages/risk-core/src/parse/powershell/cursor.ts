const BLANK = /(?:[^\S\n]|`\r?\n)*(?:<#[^]*?(?:#>|$)|#[^\n]*)?/y

/** A position in PowerShell text. */
export class Cursor {
  readonly text: string
  at = 0

  /** PowerShell takes typographic quotes and dashes for plain ones. */
  constructor(text: string) {
    this.text = /[\r\u2013-\u201e]/.test(text)
      ? text
          .replace(/[‘’‚‛]/g, "'")
          .replace(/[“”„]/g, '"')
          .replace(/(?<=\s)[–—―]/g, '-')
          .replace(/\r(?!\n)/g, '\n')
      : text
  }

  /** Empty at the end. */
  get char(): string {
    return this.text.charAt(this.at)
  }

  /** The pattern must be sticky. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    return pattern.test(this.text)
  }

  /** Consumes what a sticky pattern matches here. */
  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined
    return this.text.slice(this.at, (this.at = pattern.lastIndex))
  }

  eat(text: string): boolean {
    if (!this.text.startsWith(text, this.at)) return false
    this.at += text.length
    return true
  }

  /** Skips spaces, comments and continued lines. */
  skipBlank(): void {
    while (this.take(BLANK)?.endsWith('#>'));
  }

  skipLines(): void {
    do this.skipBlank()
    while (this.eat('\n'))
  }
}
