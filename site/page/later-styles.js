// Loads the styles that the first paint does without, such as the table's. Python draws nothing until they are in.
const link = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("./later.css", import.meta.url).href,
});

await new Promise((resolve, reject) => {
  link.onload = resolve;
  link.onerror = () => reject(new Error(`${link.href} did not load`));
  // Straight after the game's first stylesheet, so that a host's own still has the last word.
  document.querySelector("link[rel=stylesheet]")?.after(link);
});

export {};
