/** For English that is put together elsewhere, and reaches the page as one text. */
export type Phrases = readonly (readonly [english: RegExp, translation: string])[]

export function translated(text: string, phrases: Phrases): string {
  return phrases.reduce((rest, [english, translation]) => rest.replace(english, translation), text)
}
