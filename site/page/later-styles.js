// Loads the styles that the first paint does without, such as the table's. Python draws nothing until they are in.
const STYLES = "./later.css";

const link = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: globalThis.liarsdiceFiles?.url(STYLES) ?? STYLES,
});

await new Promise((resolve, reject) => {
  link.onload = resolve;
  link.onerror = () => reject(new Error(`${link.href} did not load`));
  // Straight after the game's first stylesheet, so that a host's own still has the last word.
  document.querySelector("link[rel=stylesheet], style")?.after(link);
});

export {};
