// normals diffuse three-lights: u_projection = lens(canvas.width / canvas.height);
// vertex-or-fragment: u_projection = lens((0.5 * canvas.width) / canvas.height);
// vertex-or-fragment: u_projection = lens((0.5 * canvas.width) / canvas.height);

/**
 * The lens. The eye stays at the origin and looks along -z, so no view matrix is needed.
 * @param {number} aspect
 */
function lens(aspect) {
  const [fieldOfView, near, far] = [(32 * Math.PI) / 180, 2, 6];
  return perspective(fieldOfView, aspect, near, far);
}
