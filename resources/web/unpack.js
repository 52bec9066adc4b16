import startDecoder from "./lzma.js";

/** Takes the stream of an .lzma file, whose header has five bytes of options and then the length. */
export async function unpack(stream) {
  const file = new Uint8Array(await new Response(stream).arrayBuffer());
  const length = new DataView(file.buffer).getUint32(5, true);
  const decoder = await startDecoder(); // Its memory goes with it.
  const [lengths, from, to] = [8, file.length, length].map((size) => decoder._malloc(size));
  decoder.HEAPU8.set(file, from);
  decoder.HEAPU32.set([length, file.length - 13], lengths / 4);
  if (!to || decoder._LzmaUncompress(to, lengths, from + 13, lengths + 4, from, 5) !== 0)
    throw new Error("A file of the page is damaged.");
  return decoder.HEAPU8.slice(to, to + length);
}
