// Well over half of Python's memory is zeros. Leaving those pages out makes a snapshot quicker to read.
// The format is the whole length (4 bytes), a byte for each page that says whether it is kept, then those pages.
const PAGE = 16384;
const LENGTH_BYTES = 4;

const pagesOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / PAGE) }, (_, page) => bytes.subarray(page * PAGE, (page + 1) * PAGE));

export function withoutZeros(bytes) {
  const pages = pagesOf(bytes);
  const kept = Uint8Array.from(pages, (page) => page.some(Boolean));
  return new Blob([Uint32Array.of(bytes.length), kept, ...pages.filter((_, page) => kept[page])]);
}

/** The original bytes. Throws if `buffer` is cut short. */
export function withZeros(buffer) {
  const bytes = new Uint8Array(new Uint32Array(buffer, 0, 1)[0]);
  const pages = pagesOf(bytes);
  const kept = new Uint8Array(buffer, LENGTH_BYTES, pages.length);
  let offset = LENGTH_BYTES + pages.length;
  for (const page of pages.filter((_, page) => kept[page])) {
    page.set(new Uint8Array(buffer, offset, page.length));
    offset += page.length;
  }
  return bytes;
}
