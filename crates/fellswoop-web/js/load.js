// Fetches files, and has the browser decode pictures.

/** @param {string} url */
async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  return response;
}

/** @param {string} url */
export async function fetchBytes(url) {
  return { bytes: new Uint8Array(await (await get(url)).arrayBuffer()) };
}

/**
 * @param {string} url
 * @param {number} longestSide
 */
export async function fetchImage(url, longestSide) {
  // The levels that the file has, as on the desktop, whatever its colour profile.
  const bitmap = await createImageBitmap(await (await get(url)).blob(), {
    colorSpaceConversion: "none",
  });
  const { width, height } = bitmap;
  try {
    if (Math.max(width, height) > longestSide) return { width, height, bytes: new Uint8Array() };
    const context = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    });
    if (!context) throw new Error("there is no memory for its pixels");
    context.drawImage(bitmap, 0, 0);
    return { width, height, bytes: context.getImageData(0, 0, width, height).data };
  } finally {
    bitmap.close();
  }
}
