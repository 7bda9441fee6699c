export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  // Much faster, where the browser has it.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Reads what the build gzipped and wrote into a script as base64. */
export function unpack(packed: string): Response {
  // Not through a Blob, which WebKit’s workers cannot read on file://.
  return new Response(new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip")));
}
