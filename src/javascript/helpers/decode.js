/**
 * The bytes that some Base64 stands for.
 * @param {string} base64
 */
function decode(base64) {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index)).buffer;
}
