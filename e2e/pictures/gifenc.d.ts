// The package has no types. These are the parts that the animation uses.
declare module 'gifenc' {
  type Palette = number[][]
  interface Frame {
    palette?: Palette
    delay: number
    transparent: boolean
    transparentIndex: number
    dispose: number
  }
  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void
    finish(): void
    bytes(): Uint8Array
  }
  const gifenc: {
    GIFEncoder(this: void): Encoder
    quantize(this: void, rgba: Uint8Array, colours: number): Palette
    applyPalette(this: void, rgba: Uint8Array, palette: Palette): Uint8Array
  }
  export default gifenc
}
