/** The URL's options by lower-case name. A pasted `&amp;` counts as `&`. */
export const query = new Map(
  [...new URLSearchParams(location.search)].map(([name, value]) => [
    name.toLowerCase().replace(/.*;/, "").trim(),
    value,
  ]),
);
