// render-to-texture mosaic outline ripple: u_projection = lens(canvas.width / canvas.height);
