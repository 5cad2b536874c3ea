// Paints a picture that Python has laid out, and sends it to the share sheet or saves it as a PNG.
import { allowed } from "./policy.js";

/**
 * A colour is the name of one of the theme's custom properties.
 * @typedef {{ kind: "box", x: number, y: number, width: number, height: number, radius: number, colour: string }} Box
 * @typedef {{ kind: "glow", x: number, y: number, size: number, colour: string }} Glow
 * @typedef {{ kind: "drawing", svg: string, x: number, y: number, size: number, disc: boolean }} Drawing
 * @typedef {{ kind: "text", text: string, x: number, y: number, size: number, width: number, colour: string,
 *   display: boolean, align: CanvasTextAlign }} Words
 * @typedef {{ width: number, height: number, shapes: (Box | Glow | Drawing | Words)[] }} Picture
 */

const DOWNLOAD_MS = 20000;
// What the stylesheet sets for a face, since an image cannot see the stylesheet.
const FACE_STYLE = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @param {string} property */
const themed = (property) => getComputedStyle(document.documentElement).getPropertyValue(property);

/** @param {CanvasRenderingContext2D} context @param {Drawing} drawing */
async function paintDrawing(context, { svg, x, y, size, disc }) {
  const root = /** @type {Element} */ (new DOMParser().parseFromString(svg, "text/html").body.firstElementChild);
  for (const [name, value] of Object.entries({ ...FACE_STYLE, width: size, height: size })) {
    root.setAttribute(name, String(value));
  }
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode();
  if (disc) {
    context.arc(x + size / 2, y + size / 2, size / 2, 0, 2 * Math.PI);
    context.clip();
  }
  context.drawImage(image, x, y, size, size);
}

/** @param {CanvasRenderingContext2D} context @param {Words} words */
function paintText(context, { text, x, y, size, width, display, align }) {
  /** @param {number} pixels */
  const font = (pixels) => (display ? `700 ${pixels}px ${themed("--display")}` : `${pixels}px ${themed("font-family")}`);
  context.font = font(size);
  context.font = font(size * Math.min(1, width / context.measureText(text).width));
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillText(text, x, y);
}

/** Rays of light that fade outwards. @param {CanvasRenderingContext2D} context @param {Glow} glow */
function paintGlow(context, { x, y, size, colour }) {
  const rays = 16;
  const fade = context.createRadialGradient(x, y, 0, x, y, size);
  fade.addColorStop(0, themed(colour));
  context.fillStyle = themed(colour); // Reads back as #rrggbb, to which an alpha can be added.
  fade.addColorStop(1, `${context.fillStyle.slice(0, 7)}00`);
  for (let ray = 0; ray < rays; ray++) {
    context.moveTo(x, y);
    context.arc(x, y, size, (2 * Math.PI * ray) / rays, (2 * Math.PI * (ray + 0.4)) / rays);
  }
  Object.assign(context, { fillStyle: fade, globalAlpha: 0.55 }).fill();
}

/** @param {Picture} picture @returns {Promise<Blob>} */
async function paint({ width, height, shapes }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height, lang: document.documentElement.lang });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const lamp = context.createRadialGradient(width / 2, width * 0.4, 0, width / 2, width * 0.4, height * 0.8);
  ["--felt-light", "--felt", "--felt-dark"].forEach((colour, stop) => lamp.addColorStop(stop / 2, themed(colour)));
  context.fillStyle = lamp;
  context.fillRect(0, 0, width, height);
  for (const shape of shapes) {
    context.save();
    context.beginPath();
    if (shape.kind === "drawing") await paintDrawing(context, shape);
    else context.fillStyle = themed(shape.colour);
    if (shape.kind === "text") paintText(context, shape);
    if (shape.kind === "glow") paintGlow(context, shape);
    if (shape.kind === "box") {
      context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
      context.fill();
    }
    context.restore();
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the canvas gave no picture"))));
  });
}

/** @param {File} file @returns {Promise<"sent" | "saved">} */
async function send(file) {
  if (allowed("web-share") && navigator.canShare?.({ files: [file] })) {
    // An abort is the player closing the sheet, which needs no fallback.
    const shown = await navigator.share({ files: [file] }).then(() => true, (error) => error?.name === "AbortError");
    if (shown) return "sent";
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return "saved";
}

/** @param {string} filename @param {string} picture A `Picture` as JSON. @param {(how: string) => void} done */
export function sharePicture(filename, picture, done) {
  paint(JSON.parse(picture))
    .then((blob) => send(new File([blob], filename, { type: blob.type })))
    .then(done, () => done("failed"));
}
