// A library that core uses asks for Node's types, and gets these instead: only what a page and Node.js both have.
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean })
  decode(bytes: Uint8Array, options?: { stream?: boolean }): string
}
declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>
}
declare function atob(base64: string): string
declare function btoa(bytes: string): string
