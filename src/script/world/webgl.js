// The context and its extensions. A method or a constant is fetched from the host when it is first used.

const ONLY_IN_WEBGL2 = new RegExp(
  "Instanced|Divisor|VertexArray$|3D$|^texStorage|Query|Sampler|^samplerP|Sync|TransformFeedback|[uU]niformBlock|" +
    "^get(ActiveUniforms|UniformIndices|Indexed|FragData|Internalformat)|^bindBuffer(Base|Range)|^(copy|get)BufferSubData|" +
    "^blit|Layer$|^invalidate|^readBuffer|^drawBuffers|Multisample|^clearBuffer|^drawRange|^vertexAttribI|^uniform(\\dui|Matrix\\dx)",
);
const OF_AN_EXTENSION = /^multiDraw|[a-z](ANGLE|OES|WEBGL)$/;

/** @type {Loose} */
let context = null;
let contextKind = "";
/** @type {Map<string, object>} */
const extensions = new Map();

/**
 * An object whose members are made by `find`, each once.
 * @param {(name: string) => Loose} find
 */
function lazy(find) {
  /** @type {Loose} */
  const members = Object.create(new Proxy({}, {
    get: (plain, name) => (typeof name !== "string" || name in plain ? Reflect.get(plain, name) : keep(name)),
    has: (plain, name) => name in plain || (typeof name === "string" && keep(name) !== undefined),
  }));
  /** @param {string} name */
  function keep(name) {
    const value = find(name);
    if (value === undefined) host.lacks(name);
    else Object.defineProperty(members, name, { value, writable: true, configurable: true, enumerable: true });
    return value;
  }
  return members;
}

/** @param {string} name */
function extension(name) {
  const methods = host.extensionMethods(name);
  return lazy((member) => {
    if (/^[a-z]/.test(member)) return methods.includes(member) ? host.member(member) : undefined;
    return host.member(member) ?? host.member(member.replace(/_(ANGLE|OES|WEBGL|EXT|KHR)$/, ""));
  });
}

/** @param {number} version */
function contextClass(version) {
  const Class = class {
    get canvas() { return canvas; }
    get drawingBufferWidth() { return Math.min(Math.max(canvasSize[0], 1), 8192); }
    get drawingBufferHeight() { return Math.min(Math.max(canvasSize[1], 1), 8192); }
    /** @param {Loose} name */
    getExtension(name) {
      const key = String(name).toLowerCase();
      if (!enableExtension(name)) return null;
      if (!extensions.has(key)) extensions.set(key, extension(key));
      return extensions.get(key);
    }
  };
  /** @param {string} name */
  const isHidden = (name) => OF_AN_EXTENSION.test(name) || (version === 1 && /^[a-z]/.test(name) && ONLY_IN_WEBGL2.test(name));
  Object.setPrototypeOf(Class.prototype, lazy((name) => (isHidden(name) ? undefined : host.member(name))));
  return Object.defineProperty(Class, "name", { value: version === 1 ? "WebGLRenderingContext" : "WebGL2RenderingContext" });
}

const enableExtension = host.member("getExtension");
const contextClasses = [contextClass(1), contextClass(2)];
for (const Class of contextClasses) world[Class.name] = Class;

/** @type {Record<string, new () => object>} */
const handleClasses = {};
for (const name of host.classes) world[name] = handleClasses[name] = Object.defineProperty(class {}, "name", { value: name });

/** @param {string} kind @param {object} options */
function openContext(kind, options) {
  const family = kind.replace("experimental-", "");
  if (context) return family === contextKind ? context : null;
  const version = host.open(kind, options, canvasSize[0], canvasSize[1]);
  if (version > 0) [context, contextKind] = [new contextClasses[version - 1](), family];
  return context;
}
