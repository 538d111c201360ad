/** Names that tools use for the contents of a file or message, with `_` between their words. */
const CONTENT_NAME =
  /(?:contents?|body|(?<!con)text|(?:^|_)(?:data|patch|diff|code|script)|(?:old|new)_?str(?:ing)?)(?:_(?:base64|b64|html|md|json|raw|lines))?$/

/** Whether an unfamiliar tool's argument holds the contents of a file or message, which are neither stored nor announced. */
export const isContent = (argumentName: string): boolean =>
  CONTENT_NAME.test(
    argumentName
      .replace(/([a-z\d])([A-Z])/g, '$1_$2')
      .replaceAll('-', '_')
      .toLowerCase(),
  )

/** Whether an argument is what a secret store's tool is given to keep. */
export const isStoredSecret = (toolName: string, argumentName: string): boolean =>
  argumentName === 'value' && /secret|credential|password|vault/i.test(toolName)
