/**
 * An image that is ready to be copied into a texture.
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
function loadImage(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("An image could not be loaded."));
    image.src = address;
  });
}
