/**
 * Downloads synchronously, for Python, which cannot wait for a promise. The result is empty on failure.
 * @param {string} url
 */
export function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // A character for each byte.
  try {
    request.send();
  } catch {
    return new Uint8Array();
  }
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
