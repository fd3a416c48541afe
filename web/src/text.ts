/** A file's text: UTF-8, or UTF-16 by its byte-order mark. Other bytes become U+FFFD, which a comment may hold. */
export function textOf(bytes: Uint8Array): string {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}
