/**
 * The matrix that changes nothing. Like GL, every matrix here is one list of numbers, column after column.
 * @param {number} size
 */
function identity(size) {
  return Array.from({ length: size * size }, (_, index) => (index % (size + 1) === 0 ? 1 : 0));
}

/**
 * The product of matrices of one size, each kept column after column. The one on the right acts first.
 * @param {number[][]} matrices
 */
function multiply(...matrices) {
  const size = Math.sqrt(matrices[0].length);
  return matrices.reduce((left, right) => left.map((_, index) => {
    const [column, row] = [Math.floor(index / size), index % size];
    let sum = 0;
    for (let k = 0; k < size; k++) sum += left[k * size + row] * right[column * size + k];
    return sum;
  }));
}

/**
 * A mat3 that shifts the plane. Each line is a column.
 * @param {number} x
 * @param {number} y
 */
function translation2D(x, y) {
  return [
    1, 0, 0,
    0, 1, 0,
    x, y, 1,
  ];
}

/**
 * A mat3 that turns the x axis towards the y axis. Each line is a column.
 * @param {number} angle
 */
function rotation2D(angle) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return [
     c, s, 0,
    -s, c, 0,
     0, 0, 1,
  ];
}

/**
 * A mat3 that stretches the plane.
 * @param {number} x
 * @param {number} y
 */
function scaling2D(x, y) {
  return [
    x, 0, 0,
    0, y, 0,
    0, 0, 1,
  ];
}

/**
 * A mat3 as a uniform block wants it: each column of three floats padded to four.
 * @param {number[]} matrix
 */
function padded(matrix) {
  return [0, 3, 6].flatMap((start) => [...matrix.slice(start, start + 3), 0]);
}

/**
 * A mat4 that shifts space. Each line is a column.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
function translation(x, y, z) {
  return [
    1, 0, 0, 0,
    0, 1, 0, 0,
    0, 0, 1, 0,
    x, y, z, 1,
  ];
}

/**
 * The mat4 that undoes this one. The steps that turn it into the identity turn the identity into its inverse.
 * @param {number[]} matrix
 */
function inverse(matrix) {
  const lines = [0, 4, 8, 12].map((start) => [...matrix.slice(start, start + 4), ...identity(4).slice(start, start + 4)]);
  for (let at = 0; at < 4; at++) {
    lines.push(...lines.splice(at).sort((a, b) => Math.abs(b[at]) - Math.abs(a[at])));
    const pivot = lines[at].map((number) => number / lines[at][at]);
    lines.forEach((line, index) => (lines[index] = index === at ? pivot : line.map((number, k) => number - line[at] * pivot[k])));
  }
  return lines.flatMap((line) => line.slice(4));
}

/**
 * A mat4 that stretches space.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
function scaling(x, y, z) {
  return [
    x, 0, 0, 0,
    0, y, 0, 0,
    0, 0, z, 0,
    0, 0, 0, 1,
  ];
}

/**
 * A mat4 that turns about the x axis. Each line is a column.
 * @param {number} angle
 */
function rotationX(angle) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return [
    1,  0, 0, 0,
    0,  c, s, 0,
    0, -s, c, 0,
    0,  0, 0, 1,
  ];
}

/**
 * A mat4 that turns about the y axis. Each line is a column.
 * @param {number} angle
 */
function rotationY(angle) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return [
    c, 0, -s, 0,
    0, 1,  0, 0,
    s, 0,  c, 0,
    0, 0,  0, 1,
  ];
}

/**
 * A mat4 that turns about the z axis. Each line is a column.
 * @param {number} angle
 */
function rotationZ(angle) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return [
     c, s, 0, 0,
    -s, c, 0, 0,
     0, 0, 1, 0,
     0, 0, 0, 1,
  ];
}

/**
 * A view matrix: it moves the world so that the eye is at the origin and looks along -z.
 * @param {number[]} eye
 * @param {number[]} target
 * @param {number[]} up
 */
function lookAt(eye, target, up) {
  const back = normalize(eye.map((own, axis) => own - target[axis]));
  const right = normalize(cross(up, back));
  const above = cross(back, right);
  return [
    right[0], above[0], back[0], 0,
    right[1], above[1], back[1], 0,
    right[2], above[2], back[2], 0,
    -dot(right, eye), -dot(above, eye), -dot(back, eye), 1,
  ];
}

/**
 * A projection matrix. Its -1 copies the distance into w, and GL then divides by w.
 * @param {number} fieldOfView
 * @param {number} aspect
 * @param {number} near
 * @param {number} far
 */
function perspective(fieldOfView, aspect, near, far) {
  const zoom = 1 / Math.tan(fieldOfView / 2);
  return [
    zoom / aspect, 0, 0, 0,
    0, zoom, 0, 0,
    0, 0, (far + near) / (near - far), -1,
    0, 0, (2 * far * near) / (near - far), 0,
  ];
}

/** @param {number[]} a @param {number[]} b */
function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** @param {number[]} a @param {number[]} b */
function cross(a, b) {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** @param {number[]} vector */
function normalize(vector) {
  return vector.map((part) => part / Math.hypot(...vector));
}
