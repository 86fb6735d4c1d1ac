// The oracle: after each call, what the browser made of it. The page ends it with `glessonsFinish(remark)`.

/** Errors that we took from the browser, and still owe the page. @type {WeakMap<Context, Set<number>>} */
const owed = new WeakMap();

/** @param {Context} context */
function takeErrors(context) {
  const errors = [];
  for (let error; errors.length < 8 && (error = unrecorded(() => context.gl.getError())); ) errors.push(error);
  owed.set(context, new Set([...(owed.get(context) ?? []), ...errors]));
  return errors;
}

/** @param {Loose} answer */
function plain(answer) {
  const name = answer && className(answer);
  if (name === "WebGLActiveInfo") return [answer.name, answer.size, answer.type];
  return name === "WebGLShaderPrecisionFormat" ? [answer.rangeMin, answer.rangeMax, answer.precision] : answer;
}

/** @type {typeof recordCall} */
const checkCall = (context, method, original, owner, args) => {
  if (method.name === "getError") {
    const [error = 0] = owed.get(context) ?? [];
    owed.get(context)?.delete(error);
    return error;
  }
  const destination = method.reads ? args.findIndex(ArrayBuffer.isView) : -1;
  // The call may leave some bytes as they were, so the replay must start from the same.
  const before = args.map((value, index) => (index === destination && value.slice ? value.slice() : value));
  beforeCall(context, method);
  // Reading a canvas that has been shown finds it wiped, just as drawing does.
  context.drew ||= /^(readPixels|copyTex)/.test(method.name);
  let answer, thrown;
  try {
    answer = original.apply(owner, args);
  } catch (error) {
    thrown = error;
  }
  const errors = takeErrors(context);
  if (!thrown) afterCall(context, method, args, answer);
  if ((!thrown || thrown instanceof TypeError) && !hasStopped) {
    writeCall(context, method, before, answer, !thrown, true);
    for (const whole of [RECORD.verdict, Number(Boolean(thrown)), errors[0] ?? 0]) writeWhole(whole);
    writeValue(destination < 0 ? plain(answer) : args[destination], context);
    endRecord();
  }
  if (thrown) throw thrown;
  return answer;
};

hooks.call = checkCall;

world.alert = () => {};
world.glessonsFinish = async (/** @type {unknown} */ remark) => {
  note("end", { remark: brief(remark ?? "") });
  hasStopped = true;
  const next = (await send())?.next;
  if (next) location.replace(next);
};
