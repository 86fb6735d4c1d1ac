// transform: transform = pageToClip();
// transform: transform = multiply(pageToClip(), translation2D(150, 20));
// transform: transform = multiply(pageToClip(), translation2D(20, 200), scaling2D(2, 0.75));
// transform: transform = multiply(pageToClip(), translation2D(310, 200), rotation2D(Math.PI / 4 + frame.time), translation2D(-50, -50));

/** Fits a page of 400 by 300 units into the canvas. The page's y runs down, and clip space's runs up. */
function pageToClip() {
  const pixelsPerUnit = Math.min(canvas.width / 400, canvas.height / 300);
  const toClip = scaling2D((2 * pixelsPerUnit) / canvas.width, (-2 * pixelsPerUnit) / canvas.height);
  return multiply(toClip, translation2D(-200, -150));
}
