/** English, with its singular first where a count changes it, and then Chinese. Leaving either out fails the type check. */
export type Message = readonly [english: string | readonly [one: string, other: string], chinese: string]

export type Messages = Record<string, Message>
