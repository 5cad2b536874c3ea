// The page's language: its catalogue, and the browser's way of writing numbers, dates and lists in it.
/* global liarsdiceWords */
import { keepOffline } from "./downloads.js";
import { optional } from "./optional.js";

const { offered, preferred, first, fetchCatalogue } = liarsdiceWords;

/**
 * Splits a text into characters as a reader sees them, or into code points if the browser cannot.
 * @param {string} text
 */
export const characters = (text) =>
  optional(() => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)) ?? [...text];

/**
 * Formats something for the player's region, such as es-MX, or else for the page's language alone.
 * Browsers report tags that their own formatters refuse, such as en-US@posix.
 * @param {(locale: string) => string} format
 */
function localized(format) {
  const language = document.documentElement.lang;
  const regional = preferred.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  return optional(() => format(regional)) ?? optional(() => format(language));
}

/** @param {number} share From 0 to 1. */
export const percent = (share) =>
  localized((locale) => share.toLocaleString(locale, { style: "percent" })) ?? `${Math.round(share * 100)}%`;

/** @param {string} day As YYYY-MM-DD. */
export const longDate = (day) =>
  localized((locale) => new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" })) ?? day;

/** @param {...string} items */
export const series = (...items) => localized((locale) => new Intl.ListFormat(locale).format(items)) ?? items.join(", ");

/** @type {ArrayBuffer | null} */
let messages = null;

/** @param {ArrayBuffer | null} bytes */
function useCatalogue(bytes) {
  messages = bytes;
  const path = offered[document.documentElement.lang]?.catalogue;
  // On a first visit, the catalogue was fetched before there was a service worker to store it.
  if (path) keepOffline(() => {}, path);
}
first.then(useCatalogue);

export const catalogue = () => messages ?? undefined;

export const languageNames = () =>
  JSON.stringify(Object.fromEntries(Object.entries(offered).map(([tag, { name }]) => [tag, name])));

let latest = "";

/**
 * @param {string} tag
 * @param {(succeeded: boolean) => void} done
 */
export async function switchLanguage(tag, done) {
  latest = tag;
  const bytes = await fetchCatalogue(tag).catch(() => undefined);
  // A slow download must not undo a later choice.
  if (bytes !== undefined && tag === latest) {
    document.documentElement.lang = tag;
    useCatalogue(bytes);
  }
  done(bytes !== undefined);
}

/** Replaces the texts outside the game's screens. @param {string} json The new texts, by name. */
export function reword(json) {
  const words = JSON.parse(json);
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = words[element.getAttribute("data-says") ?? ""];
  }
}
